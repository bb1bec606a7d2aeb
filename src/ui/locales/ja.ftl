page-title = Entrain：話し方の同調を見る
view-analyse = 分析
view-rerank = リランキング
view-models = モデル
other-language = English
backend-cpu = CPU
backend-gpu = WebGPU
backend-hint = BERT を実行している場所
footer = 計算はすべてこの端末で行い、テキストを外部に送ることはありません。サンプルは言語モデルが書いたものです。
footer-credits = モデルとクレジット

## 共通

cancel = キャンセル
retry = 再試行
export = 書き出し
optional = 任意
as-table = 表で見る
at-line = { $line }行目
sample-en = 英語のサンプル
sample-ja = 日本語のサンプル
language = 言語
language-en = 英語
language-ja = 日本語
language-recognised = { $language }（自動判定）
half = ベクトル
half-both = スタイルと意味
half-style = スタイルのみ
half-meaning = 意味のみ
status-starting = 準備しています…
status-working = { $percent }% 完了
status-downloading = ダウンロード中（初回のみ）：{ $done } / { $total } MB
job-reading = 入力
job-words = 単語ベクトル
job-bert = BERTScore
job-bert-joined = BERTScore（連結）
job-reranking = リランキング
job-training = 学習

## 指標

measure-sim_vec = スタイル類似度
measure-lid_wmd = WMD
measure-lid_wmd_forward = WMD（後続）
measure-sim_wmd = WMD（最良）
measure-sim_wmd_cat = WMD（連結）
measure-lid_bert = BERT 距離
measure-lid_bert_forward = BERT（後続）
measure-sim_bert = BERTScore（最良）
measure-sim_bert_cat = BERTScore（連結）
about-sim_vec = この発話の単語と、相手がそれまでに話した単語とのコサイン類似度です。
about-lid_wmd = この発話の単語を、相手の直近の発話へ移すのに必要な距離です。
about-lid_wmd_forward = この発話の単語を、相手の後続の発話へ移すのに必要な距離です。
about-sim_wmd = 相手の過去の発話のうち最も近いものとの WMD を、1 から引いた値です。
about-sim_wmd_cat = 相手がそれまでに話した全単語との WMD を、1 から引いた値です。
about-lid_bert = 相手の直近の発話のうち最も近いものとの BERTScore を、1 から引いた値です。
about-lid_bert_forward = 相手の後続の発話のうち最も近いものとの BERTScore を、1 から引いた値です。
about-sim_bert = 相手の過去の発話のうち最も近いものとの BERTScore です。
about-sim_bert_cat = 相手の過去の発話をつなげた文章との BERTScore です。長い会話では時間がかかります。
reason-blank = 空の発話です
reason-no_known_word = 既知の単語がありません
reason-unknown_text = モデルが扱えないテキストです
reason-no_partner_turn = 比べる相手の発話がありません
reason-no_comparable_partner_turn = 相手の発話が比較に使えません
reason-too_many_words = 単語の種類が多すぎて WMD を計算できません
reason-no_likelihood = 尤度がありません
reason-no_target = 目標値がありません
flag-truncated = BERT はこの発話の冒頭だけを見ています
flag-context_truncated = BERT は連結した発話の新しい部分だけを見ています
flag-low_coverage = モデルが知っているのはこの発話の { $percent }% だけです
flag-equal_weights = idf の重みがすべて 0 のため、均等にしました

## 分析

analyse-title = ふたりの話し方が似ていく様子を見る
analyse-lead = 日本語か英語の会話を貼り付けてください。発話ごとに、相手の言葉とどれだけ近いかを調べます。
primer-sim_vec = スタイルベクトル
primer-about-sim_vec = 同じような話し手が使う単語ほど、近くに配置されています。言葉づかいが相手に似ている発話ほど値が高くなります。
primer-lid_wmd = Word Mover’s Distance
primer-about-lid_wmd = ある発話の単語を、別の発話の単語へ移す最小の手間です。おうむ返しなら 0 で、言い回しが離れるほど大きくなります。
primer-lid_bert = BERTScore
primer-about-lid_bert = 文脈を踏まえて、トークンごとに相手の発話から最も近いものを探します。繰り返しだけでなく言い換えも捉えます。
input-label = 対話
input-placeholder =
    ハル：週末、お花見に行かない？
    ミオ：お花見いいね！どこ行く？
    {""}
    1 行に 1 発話ずつ入力します。CSV、TSV、表計算ソフトのセル、ConvAI2 の JSON も読めます。
input-large = { $megabytes } MB のファイルを読み込みました。長いためここには表示しません。入力すると置き換わります。
analyse-button = 分析する
open-file = ファイルを開く…
read-as = { $encoding } として読む
facts = { $turns } 発話、話者 { $speakers } 人・{ $format }
format-typed = テキスト
format-lines = 話者名のないテキスト
format-csv = CSV
format-tsv = TSV
format-json = JSON
format-convai2 = ConvAI2 JSON
shown = 表示中（全 { $count } 件）
measures = 指標
window = 直近の発話数
part = BERTScore
part-f1 = F1
part-precision = 適合率
part-recall = 再現率
idf = idf で重み付け
export-turns = 発話別 CSV
export-means = 平均 CSV
export-json = JSON
export-all = 全 { $count } 件
transcript-hint = 発話を選ぶと根拠を表示します。バーが長いほど相手に近い発話です。
higher-closer = 大きいほど近い
lower-closer = 小さいほど近い
not-scored = 対象外
matched = 比較相手
edit = 編集
edit-label = 発話のテキスト
edit-save = 再計算
earlier-turns = 前へ
later-turns = 次へ
up-closer = ↑ 近い
timeline-label = { $measure }の推移
means = 平均
means-smoothed = 線は平滑化しています。平均
left-out = 対象外 { $count } 件
why-words = 単語の対応
why-tokens = トークンの対応
why-matched = 発話 { $turn }（{ $speaker }）との比較
why-measure = 指標
why-joined = スタイル類似度と連結の指標は、相手の過去の発話全体と比べるため、特定の発話には対応しません。
why-nothing = この発話には説明するスコアがありません。
why-too-long = 発話が長すぎるため、図にできません。
unknown-word = ベクトルにない単語のため、計算に含めていません
flows-caption = 距離は { $distance } です。上が相手の発話です。緑は同じ単語どうしを表し、線が薄いほど遠く、太いほど多く移しています。
flow-from = この発話
flow-to = 相手の発話
flow-mass = 移す割合
flow-cost = 距離
heat-caption = 適合率 { $precision }、再現率 { $recall }、F1 { $f1 }（重みは均等）。行がこの発話のトークンで、最も近いものを枠で囲んでいます。
heat-cut = 先頭の { $count } トークンを表示しています。

## リランキング

rerank-title = 人と同じくらい相手に合わせた応答を選ぶ
rerank-lead = おうむ返しは相手に最も近いものの、よい応答ではありません。尤度と、自然な距離への近さの両方で候補を並べ替えます。
input-context = 文脈
input-candidates = 応答候補
context-placeholder =
    ハル：週末、お花見に行かない？
    ミオ：いいね！どこ行く？
    ハル：川沿いの公園がきれいらしいよ
candidates-placeholder =
    川沿いいいね、行こう！  -1.3
    承知いたしました。  -1.1
    {""}
    1 行に 1 候補ずつ入力します。対数尤度はなくてもかまいません。
rerank-button = 並べ替える
responder = 応答する話者
reference = 実際の応答
ranking = 順位
rerank-measure = 距離（LID）
reply-of = { $speaker }の次の発話として評価
reply-of-new = 新しい話者の最初の発話として評価
column-rank = 順位
column-reply = 応答
column-logprob = 対数尤度
column-logprob-about = 候補に付いていたスコア
column-lid = LID
column-lid-about = 相手の直近の発話のうち、最も近いものとの距離
column-likelihood = 尤度項
column-likelihood-about = 尤度を 0〜1 に直した値
column-entrainment = 同調項
column-entrainment-about = LID が目標値にどれだけ近いかを 0〜1 で表した値
column-score = スコア
column-score-about = 2 つの項を合わせた値
was-rank = 尤度だけなら { $rank } 位
show-more = さらに表示（残り { $count } 件）
target = 目標値
target-lid = 目標の LID
target-corpus_median = 学習データの中央値
target-context_median = 文脈の中央値
target-oracle = 実際の応答
target-closest = 最も近く
target-number = 指定
beta = バランス β
beta-low = 尤度を重視
beta-high = 同調を重視
blend = 計算式
blend-paper = 論文の式
blend-smooth = なめらか
blend-about-paper = ▲▼ は尤度順からの変化です。論文の式は各項を候補の中で 0〜1 に正規化するため、尤度が最も低い候補と目標値から最も遠い候補は必ず 0 になります。
blend-about-smooth = ▲▼ は尤度順からの変化です。なめらかな式では各項が少しずつ下がるため、候補が 2 つでも β が効きます。
short-list = 候補が少ないと、この 0 で順位がほぼ決まり、β があまり効きません。
use-smooth = なめらかな式を使う
plot-title = 対数尤度と LID
plot-title-unscored = LID（入力順）
plot-echo = ← おうむ返し
plot-unrelated = 無関係 →

## モデル

models-title = モデルの中身を見る、自分のモデルを使う
models-lead = ここで読み込んだモデルは、ページを閉じるまで分析とリランキングで使われます。ファイルを外部に送ることはありません。
neighbours-title = 近い単語
neighbours-lead = 単語ベクトルは 2 つの部分からできています。スタイル側では同じような話し手が使う単語が、意味側では同じ位置に現れる単語が近くなります。
neighbours-word = 単語
neighbours-button = 調べる
neighbours-unknown = ベクトルにない単語です。語尾を付けずに 1 語だけ入力してみてください。
near-style = スタイルが近い
near-meaning = 意味が近い
near-both = 近い単語
cosine = コサイン
use-packs = 標準のものに戻す
vectors-title = 単語ベクトル
vectors-packs = 使用中：テキストの言語に合わせた標準のベクトル
vectors-own = 使用中：{ $label }（{ $words } 語、{ $width } 次元）
vectors-own-whole = 使用中：{ $label }（{ $words } 語、{ $width } 次元、スタイルと意味の区別なし）
vectors-open = ベクトルを開く…
vectors-formats = word2vec のテキスト形式とバイナリ形式、またはここで保存したファイルを読めます。
train-title = 手元のコーパスで学習する
train-open = コーパスを開く…
train-no-corpus = 「分析」で読み込んだものも使えます
train-corpus = コーパス：{ $name }
train-analysed = 「分析」で読み込んだテキスト
distant = スタイルの文脈
distant-turn = 同じ発話（論文の設定）
distant-dialogue = 同じ会話の同じ話者
distant-speaker = 会話をまたいだ同じ話者
train-dimensions = 片側の次元数
train-epochs = エポック数
train-min-count = 最低出現回数
train-lowercase = 小文字にそろえる
train-button = 学習する
train-save = ベクトルを保存
train-advice = 実用的なベクトルには数十万語以上が必要です。コーパスと設定が同じなら、毎回同じベクトルになります。
bert-title = BERT
bert-packs = 使用中：テキストの言語に合わせた標準のモデル
bert-own = 使用中：{ $label }（第 { $layer } 層）
bert-hub-id = Hugging Face の ID
bert-fetch = ハブから取得
bert-open = フォルダーを開く…
bert-formats = config.json、tokenizer.json、model.safetensors を含む BERT または XLM-R のチェックポイントを使えます。取得時に huggingface.co へ接続しますが、テキストは送りません。
bert-layer = 層

## エラー（英語の文面は src/error.rs）

message-encoding = { $encoding } のテキストではありません。文字コードを選ぶか、UTF-8 で保存し直してください。
message-unknown-encoding = 「{ $label }」という文字コードには対応していません。
message-not-text = NUL 文字を含むため、テキストとして読めません。表計算ファイルは CSV で、UTF-16 のファイルは UTF-8 で保存してください。
message-unread-format = { $format } 形式のファイルは読めません。「名前：発話」の行か表に直してください。
message-no-turns = 発話がありません。「名前：発話」の形で 1 行ずつ入力してください。
message-no-candidates = 候補がありません。1 行に 1 つずつ入力してください。
message-file-too-large = ファイルが上限の { $limit } MB を超えています。
message-too-many-turns = 発話が上限の { $limit } 件を超えています。ファイルを分けてください。
message-too-many-candidates = 候補が上限の { $limit } 件を超えています。
message-turn-too-long = 上限の { $limit } 文字を超える発話があります。
message-no-header = 表のようですが、見出し行が見つかりません。「話者」と「発話」の見出しを付けてください。
message-repeated-column = 「{ $name }」という列が 2 つあります。片方の名前を変えるか、削除してください。
message-extra-cells = 見出しは { $expected } 列ですが、この行には { $found } 列あります。区切り文字を含む発話は " で囲んでください。
message-unclosed-quote = " で始まるセルが閉じていません。セルの中の " は 2 つ重ね、最後を " で閉じてください。
message-no-speaker = 発話はありますが、話者がありません。
message-json = JSON を読み取れません（{ $detail }）。
message-json-layout = ConvAI2 の形式でも、speaker と text を持つ発話のリストでもない JSON です。
message-not-a-score = 「{ $value }」はスコアとして読めません。-1.25 のような数値にしてください。
message-several-dialogues = 文脈に会話が { $count } 件含まれています。1 件にしてください。
message-setting = 設定が正しくありません（{ $detail }）。
message-vectors = ベクトルを読み取れません（{ $detail }）。
message-no-halves = このベクトルにはスタイルと意味の区別がありません。「スタイルと意味」を選んでください。
message-architecture = このモデルの構造は「{ $name }」です。対応しているのは BERT と XLM-R だけです。
message-tokenizer = このトークナイザーには対応していません（{ $detail }）。
message-damaged = モデルのファイルが壊れています（{ $detail }）。
message-missing-file = モデルに { $name } がありません。
message-tensor = テンソル「{ $name }」がないか、形・型・値のいずれかが正しくありません。
message-layer = 第 { $layer } 層が指定されましたが、このモデルは { $layers } 層までです。
message-newer-format = 形式 { $version } のファイルです。新しい Entrain で開いてください。
message-unknown-pack = 「{ $name }」というパックはありません。使えるのは { $known } です。
message-corpus-too-small = コーパスが小さすぎます。{ $count } 回以上現れる単語が 2 つ以上必要です。
message-diverged = 学習が発散しました。学習率を下げてください。
message-download = ダウンロードに失敗しました（{ $detail }）。
message-io = 処理に失敗しました（{ $detail }）。
message-device = 計算を続けられませんでした（{ $detail }）。
message-cancelled = キャンセルしました。

## お知らせ（英語の文面は src/notice.rs）

message-gpu-fallback = GPU を使えなかったため、CPU で計算します（{ $detail }）。
message-alternating = 話者名がないため、2 人が 1 行ずつ交互に話しているものとして扱います。
message-assumed-columns = 見出し行がないため、1 列目を話者、2 列目を発話として扱います。
message-skipped-lines = 発話ではない { $count } 行を読み飛ばしました（最初は { $line } 行目）。
message-continued-lines = 話者名のない { $count } 行は、直前の発話の続きとして扱います（最初は { $line } 行目）。
message-filled-ids = 対話 ID のない { $count } 行は、直前の対話に含めました（最初は { $line } 行目）。
message-turn-order = { $line } 行目で発話番号が前に戻っています。行の並び順のまま計算します。
message-similar-speakers = 「{ $first }」と「{ $second }」は別の話者として扱います。同じ人なら表記をそろえてください。
message-lone-speaker = 「{ $name }」を発話が 1 つだけの話者として扱います。前の行の続きなら、コロンを取り除いてください。
message-similar-dialogues = 「{ $first }」と「{ $second }」は別の対話として扱います。同じ対話なら表記をそろえてください。
message-reply-links = 返信先の情報は使わず、ファイルの並び順で計算します。
message-one-speaker = 話者が 1 人だけで、比べる相手のいない対話が { $count } 件あります。
message-vector-coverage = ベクトルが知っている単語は全体の { $percent }% だけです。言語の設定を確認してください。
message-model-coverage = BERT が知っているトークンは全体の { $percent }% だけです。言語の設定を確認してください。
message-truncated = { $count } 件の発話またはその文脈がモデルの上限より長いため、切り詰めました。
message-equal-weights = { $count } 件の発話で idf の重みがすべて 0 になったため、均等な重みを使いました。
message-no-likelihoods = 尤度がないため、同調の度合いだけで並べます。
message-missing-likelihoods = 尤度のない { $count } 件の候補は最後に並べます。
message-probabilities = スコアがすべて 0〜1 の範囲なので、確率（大きいほどありそう）として扱います。
message-positive-scores = 正のスコアがあるため、対数尤度ではないと判断しました。大きいほどありそうな値として、そのまま使います。
message-no-predictor = 予測モデルがないため、LID の中央値を目標値にします。
message-no-oracle = 実際の応答がないか計算できないため、目標値を決められません。尤度順のまま表示します。
message-no-median = この設定での LID の中央値がわからず、文脈からも求められません。尤度順のまま表示します。目標値を数値で指定してください。
