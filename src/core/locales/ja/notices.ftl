message-alternating = 話者名がないため、2 人が 1 行ずつ交互に話しているものとして扱います。
message-assumed-columns = 見出し行がないため、1 列目を話者、2 列目を発話として扱います。
message-skipped-lines = 発話ではない { $count } 行を読み飛ばしました（最初は { $line } 行目）。
message-continued-lines = 話者名のない { $count } 行は、直前の発話の続きとして扱います（最初は { $line } 行目）。
message-filled-ids = 対話 ID のない { $count } 行は、直前の対話に含めました（最初は { $line } 行目）。
message-turn-order = { $line } 行目で発話番号が前に戻っています。行の並び順のまま計算します。
message-similar-speakers = 「{ $first }」と「{ $second }」は別の話者として扱います。同じ人なら表記をそろえてください。
message-lone-speaker = 「{ $name }」を発話が 1 つだけの話者として扱います。前の行の続きなら、コロンを取り除いてください。
message-similar-dialogues = 「{ $first }」と「{ $second }」は別の対話として扱います。同じ対話なら表記をそろえてください。
message-similar-conditions = 「{ $first }」と「{ $second }」は別の条件として扱います。同じなら表記をそろえてください。
message-similar-raters = 「{ $first }」と「{ $second }」は別の評価者として扱います。同じ人なら表記をそろえてください。
message-threads = 枝分かれのある対話が { $count } 件あります。そこでは、返信先をさかのぼった発話を相手の発話とします。
message-backstage = システムやツールのメッセージと、本文のないメッセージ { $count } 件を除外しました。
message-spaced-names = 名前と本文が空白だけで区切られています。話者が正しいか確認してください。
message-guessed-speaker = 内容から判断して、「{ $column }」を話者として扱います。違う場合は別の列を選んでください。
message-guessed-text = 内容から判断して、「{ $column }」を発話として扱います。違う場合は別の列を選んでください。
message-guessed-dialogue = 「{ $column }」で対話が分かれているため、これを対話 ID として扱います。1 つの対話として読むには、この列の割り当てを外してください。
message-possible-dialogues = 全体を 1 つの対話として読みます。「{ $column }」が対話の区切りなら、この列を対話 ID に選んでください。
message-time-order = { $count } 件の対話で、発話を時刻順に並べ替えました。ファイルの順のまま読むには、時刻の列の割り当てを外してください。
message-times-go-back = 対話 { $dialogue } で時刻が前に戻っています。ファイルの順のまま読みます。複数の対話が入っているなら、それぞれに ID を付けてください。
message-literal-quotes = { $line } 行目の引用符が後続の行を巻き込むため、引用符は発話の一部として読みます。
message-speakerless-rows = 話者のない { $count } 行を読み飛ばしました（最初は { $line } 行目）。
message-unsaid-messages = 画像、投票、通知など、入力された文ではないメッセージ { $count } 件を除外しました。
message-other-tiers = 次の層は話者本人の発話ではないと判断し、除外しました: { $names }
message-speech-marks = 会話分析の記号（間、重なり、音の引き延ばし、注記）は発話から除きました。
message-names-above = 繰り返し現れる短い行を、その下の発話の話者名として扱います。話者が正しいか確認してください。
message-joined-files = 話者が 1 人ずつで、名前の末尾だけが異なる { $count } 個のファイルを、時刻の順に対話「{ $id }」へまとめました。
message-case-in-other-language = { other-language-name }のようです。この言語のモデルはないため、候補は採点していません。論文の方法なら、多言語のチェックポイントや自前の単語ベクトルを使えます。判定が誤りなら、言語を選び直してください。
message-joined-words = 単語ごとの記録のため、同じ話者の連続する単語を 1 つの発話にまとめました。
message-ratings-found = 評定の表と判断し、対話に結び付けました。
message-ratings-unused = 評定の表ですが、別の表が指定されているため使いません。
message-labelled-numbers = 「{ $example }」のような回答は、数字の部分（この例では { $number }）を値として読みます。
message-rater-columns = 次の列をそれぞれ 1 人の評価者として読みます: { $names }
message-item-columns = 各行を 1 人の評価者、次の列をそれぞれ 1 つの項目として読みます: { $names }
message-question-columns = 次の列をそれぞれ 1 つの質問として読みます: { $names }
message-unordered-labels = 「{ $question }」の回答は順序のないラベル（{ $labels }）のため、α は名義尺度で求めます。順序尺度で求めるには、ラベルを低い順に指定してください。
message-other-language = { $count } 件の対話は{ other-language-name }のようです。この言語のモデルはないため、モデルを使う指標とスタイルの要約は空欄にします。単語の一致など、語を数える指標は使えます。ほかの指標には、多言語のチェックポイントと自前の単語ベクトルを読み込んでください。判定が誤りなら、言語を選び直してください。
other-language-name =
    { $iso ->
        [deu] ドイツ語
        [fra] フランス語
        [spa] スペイン語
        [por] ポルトガル語
        [ita] イタリア語
        [nld] オランダ語
        [swe] スウェーデン語
        [dan] デンマーク語
        [nob] ノルウェー語
        [fin] フィンランド語
        [pol] ポーランド語
        [ces] チェコ語
        [hun] ハンガリー語
        [ron] ルーマニア語
        [tur] トルコ語
        [rus] ロシア語
        [ukr] ウクライナ語
        [ell] ギリシャ語
        [ara] アラビア語
        [heb] ヘブライ語
        [pes] ペルシア語
        [hin] ヒンディー語
        [ben] ベンガル語
        [tha] タイ語
        [vie] ベトナム語
        [ind] インドネシア語
        [tgl] タガログ語
        [kor] 韓国語
        [cmn] 中国語
       *[other] { $name }
    }
message-false-ending = { $line } 行目の「episode_done:False」は、ParlAI と同じく対話の終わりとして扱います。終わりでなければ削除してください。
message-other-sheets = シート { $names } には話者と発話の見出しがないため、除外しました。
message-base-percent = 「base」に 1 を超える値があるため、0〜100 の尺度として読みます。
message-ratings-per-turn = 対話 { $dialogue } で同じ話者の評定が行によって異なるため、すべて発話ごとの評定として読みます。
message-unmatched-ratings = コーパスにない対話の評定 { $count } 件を除外しました（{ $line } 行目から）。
message-judge-is-sent = { $count } 発話の本文（それぞれ直前の最大 { $context } 発話を含む）、送信先 { $url }
message-judge-waits = サーバーが混雑しているか、利用を制限しています。{ $seconds } 秒後に再開します。
message-scores-kept = { $count } 件の点数を記録しました。同じコマンドで続きから再開でき、--kept-only を付けると記録済みの分を書き出します。
message-turns-unscored = { $count } 発話に点数がありません。理由は「base_reason」にあります。再実行では、応答のなかった分だけを送ります。
message-base-replaced = { $count } 発話の「base」を、今回の点数で置き換えます。
message-rater-by-file = 「rater」列がないため、ファイル全体を 1 人の評価として扱います。
message-different-questions = 「{ $name }」という名前の質問に、文面の異なるものがあります。まとめずに、番号を付けて分けました。
message-no-key = 「{ $question }」はブラインド比較ですが、対応表がないため、どちらの方式が選ばれたか分かりません。タスクと一緒に作った対応表のファイルを追加してください。
message-repeated-ratings = 同じ評価者の同じ評価が { $count } 件重複していたため、1 回だけ数えます。
message-conflicting-ratings = { $count } 項目で同じ評価者の評価が食い違っています（例: { $rater }、{ $place }）。最新の評価を使います。
message-one-speaker = 話者が 1 人だけで、比べる相手のいない対話が { $count } 件あります。
message-vector-coverage = ベクトルが知っている単語は全体の { $percent }% だけです。言語の設定を確認してください。
message-model-coverage = BERT が知っているトークンは全体の { $percent }% だけです。言語の設定を確認してください。
message-truncated = { $count } 件の発話またはその文脈がモデルの上限より長いため、切り詰めました。
message-equal-weights = { $count } 件の発話で idf の重みがすべて 0 になったため、均等な重みを使いました。
message-whole-history = { $measures } は履歴全体を一度に見るため、並べ替えでは偶然の水準がわかりません。コーパスがあれば入れ替えを使えます。
message-crowded = 話者が { $limit } 人を超える対話では、語の集計による指標の偶然の水準は求めません。
message-unmatched-swap = { $count } 対話では、同じ役割・条件の対話が { $least } 件に満たないため、ほかの話者の発話で置き換えました。そこでの偶然との差は、役割や条件の違いによるものかもしれません
message-slow-chance = 連結 BERTScore の偶然の水準は抽出ごとに符号化するため、{ $minutes } 分以上かかります。必要なら上のチェックを入れてください。
message-fairseq-scores = スコアは fairseq の D 行または H 行の値です。既定ではトークンあたりの平均対数確率（底は 2）です。
message-moses-scores = スコアは Moses の重み付き合計です。確率ではなく、長さでも割られていません。
message-sequence-scores = スコアは sequences_scores の値です。length_penalty に従って長さで割った対数確率です。
message-token-scores = スコアは、各応答のトークンの対数確率の平均です。
message-unscored-tokens = 対数確率の代わりに -9999 が入った { $count } 個のトークンは、平均から除きました。
message-not-replies = { $lines } 行目は応答ではないと判断して除きました。--keep-lines で戻せます。
message-labels-left-out = { $lines } 行目からラベルや注記を除きました。--keep-lines でそのまま残せます。
message-own-speaker = この事例には応答する話者「{ $name }」の指定があるため、そちらを使います。
message-new-speaker = 「{ $name }」は文脈で発言していないため、新しい話者として扱います。
message-own-model-unused = バランス型は、指定されたモデルやベクトルではなく、その言語のパックで順位を付けます。指定したものを使うのは論文の手法です。
message-total-row = 最後の行は、その上のスコアの合計または平均なので除きました。
message-duplicates = 先に出た候補と同じものが { $count } 件あります。それぞれ別に順位を付けます。
message-single-candidate = 計算できる候補が 1 つだけなので、スコアに意味はありません。LID を見てください。
message-missing-references = 実際の応答も正解の指定もない { $count } 件は除きました。
message-no-likelihoods = 尤度がないため、同調の度合いだけで並べます。この手法は、応答の意味が通るかどうかを判断しません。判断させるにはバランス型を選んでください。
message-all-poor = どの応答もよくありません。1 位は、その中でいちばんましなものにすぎません。
message-no-weights = 使える項の重みがすべて 0 なので、スコアを計算できません。
message-missing-likelihoods = 尤度のない { $count } 件の候補は最後に並べます。
message-probabilities = スコアがすべて 0〜1 の範囲なので、確率（大きいほどありそう）として扱います。
message-positive-scores = 正のスコアがあるため、対数尤度ではないと判断しました。大きいほどありそうな値として、そのまま使います。
message-no-predictor = このモデルと設定に対応する予測モデルがないため、LID の中央値を目標値にします。「entrain train predictor」で学習して「モデル」で開くか、別の目標値を選んでください。
message-no-prediction = 文脈が空のため目標値を予測できません。尤度の順のままにします。
message-no-oracle = 実際の応答がないか計算できないため、目標値を決められません。尤度順のまま表示します。
message-no-median = この設定での LID の中央値がわからず、文脈からも求められません。尤度順のまま表示します。目標値を数値で指定してください。
message-pairs-left-out = やり取りの少ない { $count } 組は要約から省きました。
message-no-acts = 「act」列がないため、すべての発話を 1 つの対話行為として扱います。
message-blank-acts = 対話行為のない発話が { $count } 件あり、まとめて 1 つの対話行為として扱います。
message-estimated-acts = 対話行為のない { $count } 件の発話には、用例の中で最も似た発話の対話行為を当てはめます。
message-unanswered = 用例にない対話行為の応答 { $count } 件を除外しました。
message-few-of-language = { $count } 件の対話は他と言語が異なります。相手の入れ替えには同じ言語の対話が { $least } 件必要なため、これらの偶然の水準は並べ替えで求めました。
