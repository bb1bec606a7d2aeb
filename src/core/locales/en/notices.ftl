message-alternating = no speaker names were found, so two speakers are assumed to alternate line by line
message-assumed-columns = there is no header, so the columns are taken as speaker and text
message-skipped-lines =
    { $count ->
        [one] skipped 1 line that is not a turn, at line { $line }
       *[other] skipped { $count } lines that are not turns, starting at line { $line }
    }
message-continued-lines =
    { $count ->
        [one] 1 line without a speaker continues the turn above, at line { $line }
       *[other] { $count } lines without a speaker continue the turn above, starting at line { $line }
    }
message-filled-ids =
    { $count ->
        [one] 1 row without a dialogue id belongs to the dialogue above, at line { $line }
       *[other] { $count } rows without a dialogue id belong to the dialogue above, starting at line { $line }
    }
message-turn-order = the turn numbers go backwards at line { $line }; turns are scored in the order of the rows
message-similar-speakers = '{ $first }' and '{ $second }' are counted as different speakers; respell one if they are the same
message-lone-speaker = '{ $name }' is counted as a speaker with a single turn; remove the colon if the line continues the one above
message-similar-dialogues = '{ $first }' and '{ $second }' are counted as different dialogues; respell one if they are the same
message-similar-conditions = '{ $first }' and '{ $second }' are counted as different conditions; respell one if they are the same
message-similar-raters = '{ $first }' and '{ $second }' are counted as different raters; respell one if they are the same
message-threads =
    { $count ->
        [one] 1 dialogue branches; there a turn's partner turns are those that it replies to, and so on up
       *[other] { $count } dialogues branch; there a turn's partner turns are those that it replies to, and so on up
    }
message-backstage =
    { $count ->
        [one] left out 1 message of the system, of a tool, or without text
       *[other] left out { $count } messages of the system, of tools, or without text
    }
message-spaced-names = only spaces set the names off from the text, so check the speakers
message-guessed-speaker = '{ $column }' is taken as the speaker, going by what it holds; if it is not, pick another (--column speaker=…)
message-guessed-text = '{ $column }' is taken as the text, going by what it holds; if it is not, pick another (--column text=…)
message-guessed-dialogue = '{ $column }' divides the turns into dialogues, and is taken as their id; to read them as one, give --column dialogue=
message-possible-dialogues = all turns are read as one dialogue; if '{ $column }' tells dialogues apart, give --column dialogue={ $column }
message-time-order =
    the turns of { $count ->
        [one] one dialogue
       *[other] { $count } dialogues
    } were put in the order of their times; to keep the file's order, give --column time=
message-times-go-back = the times go backwards in dialogue { $dialogue }, and the file's order is kept; if it holds several dialogues, give each an id, and to sort by them, pick their column (--column time=…)
message-literal-quotes = the quote at line { $line } would swallow the rows below it, so quotes are read as part of the text
message-speakerless-rows =
    skipped { $count ->
        [one] one row that has no speaker, at
       *[other] { $count } rows that have no speaker, starting at
    } line { $line }
message-unsaid-messages =
    left out { $count ->
        [one] one message
       *[other] { $count } messages
    } that nobody typed, such as media, polls and notices
message-other-tiers = these tiers do not seem to hold a speaker's own words, and are left out: { $names }
message-speech-marks = the marks of conversation analysis (pauses, overlaps, stretched sounds and comments) are left out of the turns
message-names-above = short lines that recur are taken as the names of those who speak below them, so check the speakers
message-joined-files = { $count } files with one speaker each have names that differ only at the end, so they are joined by their times into the dialogue '{ $id }'
message-case-in-other-language = this seems to be in { $name }, which Entrain has no models for, so the replies are not scored. The paper's method can use a multilingual checkpoint or your own vectors. If the language is wrong, choose it
message-joined-words = the file lists single words, so each speaker's consecutive words are joined into a turn
message-ratings-found = this is a table of ratings, so it is joined to the dialogues
message-ratings-unused = this is a table of ratings, and is left out, as another was given
message-labelled-numbers = answers such as '{ $example }' are read by their number, here { $number }
message-rater-columns = each of these columns is read as one rater: { $names }
message-item-columns = each row is read as one rater, and each of these columns as one item: { $names }
message-question-columns = each of these columns is read as one question: { $names }
message-unordered-labels = the answers to '{ $question }' are labels with no order ({ $labels }), so its α is nominal; for an ordinal α, give their order from lowest to highest (--order)
message-other-language =
    { $count ->
        [one] one dialogue seems
       *[other] { $count } dialogues seem
    } to be in { $name }, which Entrain has no models for, so the measures that need them, and the style summary, are left empty. Word counts such as ngram_1 need none. For the others bring a multilingual checkpoint and your own vectors (--model sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 --vectors FILE). If the language is wrong, choose it (--language)
other-language-name = { $name }
message-false-ending = 'episode_done:False' at line { $line } ends an episode, as it does in ParlAI; remove it if it should not
message-other-sheets = a sheet with no 'speaker' and 'text' header is left out: { $names }
message-base-percent = 'base' has values above 1, so it is read as from 0 to 100
message-ratings-per-turn = a speaker's ratings differ within dialogue { $dialogue }, so all ratings are read as those of single turns
message-unmatched-ratings =
    { $count ->
        [one] 1 rating names no dialogue of the corpus and is left out, at line { $line }
       *[other] { $count } ratings name no dialogue of the corpus and are left out, starting at line { $line }
    }
message-judge-is-sent =
    the text of { $count ->
        [one] 1 turn,
       *[other] { $count } turns, each
    } with up to { $context } before it, to { $url }
message-judge-waits = the server is busy or limits the rate; going on in { $seconds } s
message-scores-kept =
    { $count ->
        [one] 1 score is
       *[other] { $count } scores are
    } kept: the same command goes on from there, and with --kept-only it writes what there is
message-turns-unscored =
    { $count ->
        [one] 1 turn has
       *[other] { $count } turns have
    } no score from this judge; 'base_reason' says why, and another run asks only for what was not answered
message-base-replaced =
    { $count ->
        [one] 1 turn had another 'base', which this judge's score replaces
       *[other] { $count } turns had another 'base', which this judge's scores replace
    }
message-rater-by-file = there is no 'rater' column, so the whole file is taken as one rater's
message-different-questions = differently worded questions are called '{ $name }', so they are kept apart and numbered
message-no-key = '{ $question }' is a blind comparison, and its key is missing, so no system can be named the winner; add the key file that was made with the task
message-repeated-ratings =
    { $count ->
        [one] 1 rating came more than once from one rater, and counts once
       *[other] { $count } ratings came more than once from one rater, and count once
    }
message-conflicting-ratings =
    { $count ->
        [one] 1 item has conflicting ratings from one rater, { $rater } at { $place }; the latest is used
       *[other] { $count } items have conflicting ratings from one rater, such as { $rater } at { $place }; the latest is used
    }
message-one-speaker =
    { $count ->
        [one] 1 dialogue has a single speaker, and so no partner to compare with
       *[other] { $count } dialogues have a single speaker, and so no partner to compare with
    }
message-vector-coverage = the vectors know only { $percent }% of the words; check the language
message-model-coverage = the BERT model knows only { $percent }% of the tokens; check the language
message-truncated =
    { $count ->
        [one] 1 turn or its context was longer than the model's limit and was cut
       *[other] { $count } turns or their contexts were longer than the model's limit and were cut
    }
message-equal-weights =
    { $count ->
        [one] idf gave every token of 1 turn the weight 0, so equal weights were used there
       *[other] idf gave every token of { $count } turns the weight 0, so equal weights were used there
    }
message-whole-history = a shuffle says nothing about { $measures }, where the whole history counts at once; a swap does, given a corpus
message-crowded = in dialogues with more than { $limit } speakers, the word counts get no chance level
message-unmatched-swap =
    { $count ->
        [one] in 1 dialogue, a speaker's role and condition are found in fewer than { $least } dialogues, so other speakers stood in; a difference from chance there may be one between roles or conditions
       *[other] in { $count } dialogues, a speaker's role and condition are found in fewer than { $least } dialogues, so other speakers stood in; a difference from chance there may be one between roles or conditions
    }
message-slow-chance =
    { $minutes ->
        [one] the chance level of sim_bert_cat encodes every draw, for about 1 minute on one core; ask for it with --slow-chance, perhaps with fewer --draws
       *[other] the chance level of sim_bert_cat encodes every draw, for about { $minutes } minutes on one core; ask for it with --slow-chance, perhaps with fewer --draws
    }
message-fairseq-scores = the scores are those of fairseq's D or H lines: by its default, each reply's mean log-probability a token, to base 2
message-moses-scores = the scores are Moses's weighted totals, which are not probabilities and not divided by length
message-sequence-scores = the scores are 'sequences_scores': log-probabilities divided by length, as the length penalty set
message-token-scores = each choice's score is the mean log-probability of its tokens
message-unscored-tokens =
    { $count ->
        [one] 1 token has -9999 in place of a log-probability, and is left out of its reply's mean
       *[other] { $count } tokens have -9999 in place of a log-probability, and are left out of their replies' means
    }
message-not-replies =
    { $count ->
        [one] line { $lines } does not look like a reply and is left out; --keep-lines takes it back
       *[other] lines { $lines } do not look like replies and are left out; --keep-lines takes them back
    }
message-labels-left-out =
    { $count ->
        [one] a label or note is taken off line { $lines }; --keep-lines keeps it as written
       *[other] labels or notes are taken off lines { $lines }; --keep-lines keeps them as written
    }
message-own-speaker = the case names its own speaker, '{ $name }', who replies in place of the one that you gave
message-new-speaker = '{ $name }' has not spoken in the context, and so replies as a new speaker to all the others
message-own-model-unused = the balanced method ranks with the language's pack, and not with your model or vectors; the paper's method uses those
message-total-row = the last row is the total or mean of the scores above it, and is left out
message-duplicates =
    { $count ->
        [one] 1 candidate repeats an earlier one; each is ranked on its own
       *[other] { $count } candidates repeat an earlier one; each is ranked on its own
    }
message-single-candidate = only one candidate can be scored, so its score says nothing; look at its LID
message-missing-references =
    { $count ->
        [one] 1 case has no real reply and names no best one, so it is left out
       *[other] { $count } cases have no real reply and name no best one, so they are left out
    }
message-no-likelihoods = no candidate has a likelihood, so they are ranked by entrainment alone; this method does not judge whether a reply makes sense, as the balanced one does
message-all-poor = every reply looks poor, so the first is only the least bad
message-no-weights = every term that applies has the weight 0, so nothing is scored
message-missing-likelihoods =
    { $count ->
        [one] 1 candidate has no likelihood and is ranked last
       *[other] { $count } candidates have no likelihood and are ranked last
    }
message-probabilities = all scores are between 0 and 1, so they are read as probabilities (higher is likelier)
message-positive-scores = some scores are positive, so they are not log-likelihoods; they are used as they are, higher being likelier
message-no-predictor = no predictor belongs to these models and settings, so the target is a median LID; train one (entrain train predictor), load one (--predictor), or choose another target
message-no-prediction = the context is empty, so no target can be predicted and the likelihood order is kept
message-no-oracle = the real reply is missing or cannot be scored, so there is no oracle target and the likelihood order is kept
message-no-median = no median LID is known for these settings and the context gives none, so the likelihood order is kept; give the target as a number
message-pairs-left-out =
    { $count ->
        [one] the pair who talk least is
       *[other] the { $count } pairs who talk least are
    } left out of the summary
message-no-acts = there is no 'act' column, so all turns count as one act
message-blank-acts =
    { $count ->
        [one] 1 turn has no act, and counts as one more act
       *[other] { $count } turns have no act, and count together as one more act
    }
message-estimated-acts =
    { $count ->
        [one] 1 turn has no act, so it takes that of the most similar turns in the examples
       *[other] { $count } turns have no act, so each takes that of the most similar turns in the examples
    }
message-unanswered =
    { $count ->
        [one] 1 reply has an act that no example has, and is left out
       *[other] { $count } replies have an act that no example has, and are left out
    }
message-few-of-language =
    { $count ->
        [one] one dialogue is
       *[other] { $count } dialogues are
    } in another language than the rest, and a swap needs { $least } of a language, so the chance level there comes from a shuffle
