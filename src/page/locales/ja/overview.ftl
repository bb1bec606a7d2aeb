## The summary and its charts

job-summary = 要約
pattern-converge = 似てくる
pattern-diverge = 離れていく
pattern-alike = ずっと似ている
pattern-apart = ずっと違う
pattern-unclear = 傾向ははっきりしない
pattern-too-little = 材料が足りない
claim-hint = 根拠を見る
pair = 対象
pair-all = 全員
pair-option = { $first }と{ $second }：{ $pattern }
style-gap = 二人の差
style-table-turn = 発話
dimension-moves = 変化あり
dimension-unmarked = 手がかりなし

## In the transcript

evidence-for = 次の文の根拠：
evidence-clear = 解除
key-borrowed = 取り入れた言葉
key-casual = くだけた
key-formal = 改まった
show-marks = 話し方の手がかり
borrowed-from = { $speaker }の発話 { $turn } から
why-style = 話し方の手がかり
