study-title = 手元のコーパスで、研究に必要な分析をまとめて行う
study-lead = 対話の記録を入れると、役割・条件ごとの結果、結果変数との関係、図、方法の文章が得られます。
study-formats = CSV、Excel、ConvoKit、ALIGN、dialign、ConvAI2、OpenAI と ShareGPT のログ、CHAT、WebVTT、SRT、LINE、WhatsApp、ParlAI を読めます。評定は「評価」列か、別の表から読み込みます。サンプルの評定は架空のものです。
study-facts = { $dialogues } 対話、{ $turns } 発話 · 評定あり { $rated }
study-run = 集計を実行
study-wait = BERT は 2,000 発話あたり 1 分ほどかかります。ほかの指標はずっと速く終わります。
study-methods = 方法
study-list = 対話の一覧
study-list-hint = 見出しで並べ替え、名前でその対話を開きます。偶然の水準を求めた場合、* は一覧全体で補正しても偶然より近いことを示します。
study-findings = わかったこと
study-cut-table = 最初の { $count } 行のみ表示しています。保存したファイルにはすべて含まれます。
study-questions = 調べること
study-questions-hint = スコアから偶然の水準を引いた値を、役割ごとに分析します。ファイルのどの列も、条件・時間軸・結果変数・統制変数にできます。
study-condition = 比較する列
study-condition-as-read = ファイルの条件
study-none = なし
study-time = 時間軸
study-time-in-dialogue = 対話内の位置
study-participant = 参加者
study-participant-usual = 「参加者」「user」などの列
study-outcomes = 結果変数
study-controls = ほかに統制する列
study-built-in-column =
    { $name ->
        [condition] 条件
        [speaker] 話者名
        [act] 対話行為
        [file] ファイル
       *[folder] フォルダー
    }
study-any-strangers = 役割・条件を問わず入れ替える
study-raw = 素のスコアのみ
study-order = 「{ $name }」のラベルの順序がわかりません。すべてのラベルを低い順に < で区切って入力してください
study-order-apply = この順序を使う
counted-words = 数える語
counted-words-all = すべての語と記号
counted-words-no-punctuation = 句読点を除く
counted-words-content = 内容語のみ
study-chance-picked = コーパスに合わせて自動
