menu-learn = 学ぶ
view-learn = 同調とは
view-learn-style = 話し方
view-learn-topic = 話し方か、話題か
view-learn-wmd = 単語を運ぶ
view-learn-bertscore = トークンの対応
view-learn-chance = 偶然
view-learn-parrot = おうむ返し
learn-exercise = やってみよう。
learn-formula = 式
learn-source = 出典：
learn-finish = 自分の会話を調べる
learn-talk = 会話
learn-partner = 相手の発話
learn-reply = 応答
learn-first = 応答 1
learn-second = 応答 2
learn-closer = こちらが近い
learn-start-again = このレッスンを最初の文に戻す
learn-ready-made = 例から選ぶ：
learn-replies = 応答の候補（1 行に 1 つ）
learn-words = 単語（空白で区切る）
learn-first-half = 前半の { $measure }
learn-second-half = 後半の { $measure }
learn-no-words = どちらの欄にも、モデルが知っている単語を含む短い文を入れてください。
learn-left-out = 未知の単語か、数が多すぎるため地図にない語：{ $words }
learn-to-first = 最初の単語とのコサイン
learn-closest = 最も近い応答：「{ $reply }」
learn-target = 目標：ここで人に見込まれる距離
learn-chosen = 選ばれた応答：「{ $reply }」
learn-least-bad = どれもよくありません。いちばんましなもの：「{ $reply }」
learn-distance-column = 距離
learn-gap = 目標との差
map-style = スタイル
map-meaning = 意味
map-both = ベクトル全体
learn-title = 話しているうちに、話し方は似てくる
learn-lead = 人は気づかないうちに、相手の単語や口調、言い回しを取り入れます。これが同調（エントレインメント）です。測り方のひとつは、各発話を相手の直前の発話と比べることです。値が大きいほど、言い回しが似ています。
learn-try = 前半よりも後半の値が高くなっています。ミオの最初の応答を、ハルの言葉を借りた言い方に書き換えると、前半の値が上がります。
learn-symbols = t は発話、P₂(t) はその直前にある相手の 2 発話です。LID（局所的な話者間距離）は、そのうち近いほうまでの距離で、大きいほど近くなるように換算したものがスコアです。WMD は「単語を運ぶ」のレッスンで説明します。
learn-style-title = 話し方とは、言い方の選び方
learn-style-lead = 「はい」か「うん」か、「行けません」か「行けない」か、句点か「笑」か。同じことにいくつもの言い方があるとき、どれを選ぶかが話し方の手がかりになります。手がかりから文を五つの尺度に位置づけ、同じ選び方をするほど似ていると考えます。
learn-style-try = 応答の意味は変えずに、少しずつくだけた言い方にしてみましょう。点が相手の点に近づき、値が上がります。
learn-style-partner = ねえ、今夜の試合見に行くよね？めっちゃ楽しみ笑
learn-style-reply = 申し訳ございませんが、本日は伺うことができません。
learn-style-tries =
    申し訳ございませんが、本日は伺うことができません。
    ごめんなさい、今日はちょっと行けないかも。
    ごめん、今日まじ無理だわｗ
learn-style-score = 話し方の近さ（100 が最大）
learn-style-symbols = k は各尺度と、「私」か「僕」かのような癖を表します。agreement は二つの文がふつうの選び方から同じ向きに外れる度合い、gap は選び方の違いです。重み b、u、v は人どうしの会話から求め、σ で 0〜1 に収めます。手がかりを数えて少数の尺度にまとめる考え方は出典によるもので、手がかりとスコアは Entrain 独自のものです。
learn-topic-title = 話題が同じでも、話し方が同じとは限らない
learn-topic-lead = ピザの話をしていれば、かたい人もくだけた人も「ピザ」と言います。単語を比べる指標は話題につられるので、よそよそしい応答も近いと判断しがちです。応答 1 は話題が同じで話し方が違い、応答 2 はその逆です。
learn-topic-try = 「話し方」は応答 2 を、ほかの二つは応答 1 を選びます。応答 2 に相手と同じ話題を入れると、三つの判断がそろいます。
learn-topic-partner = 駅前の新しい店のピザ、めっちゃおいしいよ笑
learn-topic-first = 駅前の新しい店のピザは、大変おいしゅうございます。
learn-topic-second = やば、バス行っちゃったじゃんｗ
learn-topic-tries =
    やば、バス行っちゃったじゃんｗ
    駅前の店のピザ、めっちゃおいしいよねｗ
learn-topic-symbols = 語彙の式です。u は応答の単語ベクトルの平均、v は相手の単語ベクトルの平均です。出典ではスタイルのベクトルと呼ばれますが、一緒に現れる単語から学習するため、話題も反映されます。
learn-maps = 単語ベクトルの中を見る
learn-maps-lead = 単語はそれぞれ、二つの部分からなる数の列です。片方はすぐ隣の単語から学習され、意味を表すことを狙っています。もう片方は発話全体から学習され、スタイルを狙っていますが、話題も混ざります。数値は最初の 2 語を比べたものです。地図は 2 方向だけを残したものなので、図よりも数値を信じてください。
learn-maps-words = とても めっちゃ すごく やばい だよ じゃん です ございます いたし 私 俺
learn-wmd-title = 単語をどれだけ運べばよいか
learn-wmd-lead = 文を、単語に等しく分けられた砂の山だと考えます。Word Mover’s Distance は、片方の山をもう片方へ運ぶ最小の仕事量です。同じ単語へは 0、似た単語へは少し、無関係な単語へはたくさんかかります。
learn-wmd-try = 「映画」を「音楽」に変えると距離は縮み、「掃除」に変えると広がります。語順を入れ替えても、WMD は変わりません。
learn-wmd-tries =
    その音楽が好きです
    その掃除が好きです
    好きです その映画が
learn-wmd-score = 距離（WMD）：同じ単語なら 0
learn-wmd-partner = この音楽が大好きです
learn-wmd-reply = その映画が好きです
learn-wmd-symbols = xᵢ と yⱼ は 2 文の単語ベクトル（長さ 1）、aᵢ と bⱼ は各単語が文に占める割合です。Tᵢⱼ は、単語 i から単語 j へ運ぶ量です。
learn-bertscore-title = トークンごとに、最も近い相手を選ぶ
learn-bertscore-lead = BERT は文をトークンに分け、それぞれを文脈の中で読みます。同じ単語でも、文脈が違えば別のベクトルになります。各トークンは相手の文から最も似たトークンを選びます。枠のついたマスがその選択で、スコアはその平均です。
learn-bertscore-try = 応答を「銀行」だけにすると、応答はすべて相手の文にあるので、適合率が再現率を上回ります。次に、同じ意味を別の言葉で言ってみましょう。同じ単語がなくても、無関係な文より高い値になります。
learn-bertscore-tries =
    銀行
    本日、金融機関は休業
    猫が庭で寝ている
learn-bertscore-partner = 今日は銀行が休みです
learn-bertscore-reply = 銀行は開いていません
learn-bertscore-symbols = xᵢ は応答のトークン、yⱼ は相手のトークンです。適合率 P は応答のどれだけが相手の文にあるか、再現率 R はその逆を表します。
learn-chance-title = 高い値も、偶然かもしれない
learn-chance-lead = 誰でも「です」や「の」は使うので、無関係な発話でも 0 にはなりません。値の意味を知るには、相手の発話の順序を何度も入れ替えて計算し直します。帯は、入れ替えたときの値の範囲です。線が帯より上にあって初めて、直前の発話に合わせていると言えます。
learn-chance-try = この二人は歩み寄りませんが、値は 0 になりません。片方に相手の言葉を毎回繰り返させると、線が帯の上に出ます。「おうむ返し」でも試せます。
learn-chance-symbols = m は入れ替えの回数、b はそのうち実際の順序と同じかそれ以上に近かった回数です。p が小さいほど、偶然では起こりにくいことを示します。
learn-parrot-title = 最も近い応答は、おうむ返し
learn-parrot-lead = 相手の言葉をそのまま繰り返せば距離は 0 で、最高の値になりますが、応答としては役に立ちません。人はある程度の距離を保ち、その距離は人どうしの会話で学習した小さなネットワークで予測できます。ただし、無関係な応答も同じくらい離れています。そこでリランキングでは、話題に沿っているか、新しい内容があるか、文体が合っているかも調べます。
learn-parrot-try = おうむ返しを言い換えても見抜かれるか、試してみましょう。次に、目標にぴったりなのに意味の通らない応答と、選ばれた応答に勝つ応答を書いてみましょう。
learn-parrot-symbols = LIDᵢ は応答 i から相手の直近の発話までの距離、dᵢ はそれと目標との差です。論文の手法は、生成モデルの尤度が高い応答の中から dᵢ の小さいものを選ぶため、意味が通るかどうかは生成モデルに任せます。
device-title = この端末を測る
device-lead = 同じ入力を CPU と WebGPU の BERT に通し、速さと値を比べます。結果はどこにも送られません。知らせてくださる場合はコピーしてください。
device-again = もう一度測る
device-speed = { $backend }：毎秒 { $speed } トークン、最初のバッチは { $first } ms
device-agreement = 両者の値の最大の差：{ $gap }
