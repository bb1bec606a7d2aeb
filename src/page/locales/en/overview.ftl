## The summary and its charts

job-summary = Summary
pattern-converge = Coming to talk alike
pattern-diverge = Growing apart
pattern-alike = Alike throughout
pattern-apart = Apart throughout
pattern-unclear = No clear pattern
pattern-too-little = Too little to tell
claim-hint = Show me
pair = About
pair-all = Everyone
pair-option = { $first } and { $second }: { $pattern }
style-gap = the gap
style-table-turn = Turn
dimension-moves = changes
dimension-unmarked = Nothing to go by

## In the transcript

evidence-for = The evidence for:
evidence-clear = Clear
key-borrowed = borrowed
key-casual = casual
key-formal = formal
show-marks = Marks of style
borrowed-from = Borrowed from { $speaker }, turn { $turn }
why-style = How it is written
