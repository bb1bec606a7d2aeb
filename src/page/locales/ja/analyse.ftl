analyse-title = ふたりの話し方は似てくる？
analyse-lead = 日本語か英語の会話を貼り付けると、誰がどのように歩み寄るかがわかります。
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
format-xlsx = Excel
format-convokit = ConvoKit
format-openai = OpenAI messages
format-chatgpt = ChatGPT
format-sharegpt = ShareGPT
format-chat = CHAT
format-line = LINE
format-whatsapp = WhatsApp
format-parlai = ParlAI
format-captions = 字幕
shown = 表示中（全 { $count } 件）
measures = 指標
settings = 指標と設定
measures-manner = 話しぶりは似ているか
measures-echo = 直前の発話をなぞっているか
measures-so-far = 相手のこれまでの言葉に近いか
measures-followed = 相手が後から合わせるか
plain-name-sim_vec = 語彙
plain-name-lid_wmd = 言い回し
plain-name-lid_bert = 意味
plain-about-sim_vec = 相手がこれまで使ったような単語を使っているか。
plain-about-lid_wmd = 相手の直近の発話と同じ単語や、似た単語を使っているか。
plain-about-lid_bert = 相手の直近の発話と近いことを言っているか。
window = 直近の発話数
part = BERTScore
part-f1 = F1
part-precision = 適合率
part-recall = 再現率
idf = idf で重み付け
function-words-open = 機能語リストを開く…
function-words-ours = 内蔵の機能語リストに戻す
export-turns = 発話別 CSV
export-means = 平均 CSV
export-json = JSON
export-all = 全 { $count } 件
transcript-hint = スコアは 0〜100 で、大きいほど相手に近い発話です。発話を選ぶと理由を表示します。
not-scored = 対象外
matched = 比較相手
edit = 編集
edit-label = 発話のテキスト
edit-save = 再計算
earlier-turns = 前へ
later-turns = 次へ
timeline-label = { $measure }の推移
scores-lead = 語彙・言い回し・意味は、話し方だけでなく話題にも左右されます。
details = 詳細
signature = 署名
lines-smoothed = 線は平滑化しています。
raw-scale = 元の値の { $far } を 0、{ $close } を 100 として表示しています。書き出す値と以下の数値は元の値です。
raw-mean = { $name }：平均 { $mean }{ $unscored ->
        [0] 。
       *[other] （対象外 { $unscored } 件）。
    }
raw-numbers = 元の値
raw-shown = 表示
raw-score = 元の値
marks-table = 内訳（{ $count }）
why-words = 単語の対応
why-tokens = トークンの対応
why-matched = 発話 { $turn }（{ $speaker }）との比較
why-measure = 指標
why-joined = 語彙と連結の指標は、相手の過去の発話全体と比べるため、特定の発話には対応しません。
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
chance = 偶然の水準
chance-none = なし
chance-unasked = 表示のみ（書き出さない）
chance-shuffle = 相手の発話を並べ替える
chance-swap = 別の対話の発話と入れ替える
slow-chance = 連結 BERTScore も（低速）
turn-chance = 偶然 { $level }
chance-lead-shuffle = 目盛りと帯は偶然の水準で、発話の順序を入れ替えたときの値です。
chance-lead-swap = 目盛りと帯は偶然の水準で、別の会話の相手と比べたときの値です。
chance-needs-corpus = 過去の発話をまとめて見るため、順序を入れ替えても偶然の水準はわかりません。同じ種類の会話を 5 件以上開くと表示できます。
chance-partial = 長い会話のため、偶然の水準は表示中の発話についてのみ求めています。全体については「指標と設定」で選んでください。
verdict-facts = 偶然の水準は { $mean }（95% の範囲は { $low }〜{ $high }）。{ $draws } 通りの組み替えから求めて、p = { $p } です。
verdict-trend = 偶然より速く近づいています（p = { $p }）。
verdict-lead = 相手よりも強く合わせています（p = { $p }）。
