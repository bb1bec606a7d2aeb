cancel = Cancel
retry = Try again
export = Export
optional = optional
save-chart = Save this chart as { $format }
as-table = Show as a table
at-line = line { $line }
sample-en = English sample
sample-ja = Japanese sample
language = Language
language-en = English
language-ja = Japanese
message-other-language =
    { $count ->
        [one] This seems
       *[other] { $count } dialogues seem
    } to be in { $name }, which Entrain has no models for, so the measures that need them, and the style summary, are left empty. Those that count words need none. For the others, load a multilingual checkpoint and your own vectors under Models. If the language is wrong, choose it above.
language-recognised = { $language } (recognised)
half = Vectors
half-both = Style and meaning
half-style = Style only
half-meaning = Meaning only
status-starting = Getting ready…
status-working = { $percent }% done
status-seconds-left = { $percent }% done, about { $seconds } seconds left
status-minutes-left = { $percent }% done, about { $minutes } minutes left
status-downloading = Downloading, once: { $done } of { $total } MB
job-reading = Input
job-counts = Style and word counts
job-words = Word vectors
job-bert = BERTScore
job-bert-joined = BERTScore, joined
job-reranking = Reranking
job-judging = Judge
job-fitting = Fitting
job-training = Training
message-encoding = This file is not { $encoding } text. Choose its encoding, or save it as UTF-8.
language-other = Another language (recognised)
