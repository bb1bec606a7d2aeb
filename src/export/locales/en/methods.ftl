methods-corpus =
    Entrainment was measured with Entrain { $version } in { $dialogues ->
        [one] 1 dialogue
       *[other] { $dialogues } dialogues
    } of { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } in all.
methods-measure = { $name } ({ $id }) is { $definition }.
methods-sim-vec = the cosine between the mean word vector of a turn and that of the partner’s earlier words (style-sensitive vectors: Akama et al. 2018)
methods-lid-wmd = the least Word Mover’s Distance (Kusner et al. 2015) from a turn to the partner’s last turns, in a window of { $window } (Kanezaki et al., after Nasir et al. 2019); lower is closer
methods-lid-wmd-forward = the least Word Mover’s Distance (Kusner et al. 2015) from a turn to the partner’s next turns, in a window of { $window } (Nasir et al. 2019); lower is closer
methods-sim-wmd = one minus the least Word Mover’s Distance (Kusner et al. 2015) from a turn to any earlier turn of the partner
methods-sim-wmd-cat = one minus the Word Mover’s Distance (Kusner et al. 2015) from a turn to all the partner’s earlier words
methods-lid-bert = one minus the best BERTScore (Zhang et al. 2020) of a turn with the partner’s last turns, in a window of { $window } (Kanezaki et al., after Nasir et al. 2019); lower is closer
methods-lid-bert-forward = one minus the best BERTScore (Zhang et al. 2020) of a turn with the partner’s next turns, in a window of { $window } (after Nasir et al. 2019); lower is closer
methods-sim-bert = the best BERTScore (Zhang et al. 2020) of a turn with any earlier turn of the partner
methods-sim-bert-cat = the BERTScore (Zhang et al. 2020) of a turn with the partner’s earlier turns joined into one text
methods-word-freq = minus the summed gaps between the speaker’s and the partner’s rates of the most frequent words (Nenkova et al. 2008)
methods-ngram-1 = the cosine between the word counts of a turn and those of the partner’s previous turn (ALIGN: Duran et al. 2019)
methods-ngram-2 = the cosine between the counts of word pairs in a turn and in the partner’s previous turn (ALIGN: Duran et al. 2019)
methods-lsm = the mean, over classes of function words, of how alike the speakers’ rates of the class are (Ireland and Pennebaker 2010)
methods-coordination = how much likelier a class of function words is in a reply when the turn before had it, averaged over the classes (Danescu-Niculescu-Mizil et al. 2012)
methods-shared-expressions = the share of a speaker’s words that lie in expressions which both speakers have used by then (dialign: Dubuisson Duplessis et al. 2017)
methods-sim-style = how alike a turn and the partner’s recent turns are in marks of word choice, grammar and typing, from 0 to 1, with newer turns counting for more (Entrain’s own measure)
methods-history = The partner’s earlier turns were limited to the newest { $history }.
methods-words =
    For { $measures }, { $words ->
        [content] only content words counted: punctuation, emoji, function words and fillers were left out
       *[no-punctuation] punctuation and emoji were left out
    }.
methods-nulls = Turns without a defined score were left out of the means.
methods-part =
    The following applies to the { $language ->
        [en] English
        [ja] Japanese
       *[other] { $language }
    } { $count ->
        [one] dialogue
       *[other] dialogues ({ $count })
    }.
methods-splitter = Text was NFKC-normalised and split into words by { $splitter }.
methods-vectors = The word vectors were { $vectors } (halves used: { $half }).
methods-bertscore = BERTScore ({ $bertscore }; idf: { $idf }; not rescaled) was taken at layer { $layer } of { $model }.
methods-raw-text = BERT read the text as it was typed, without normalisation.
methods-style = The marks of style were those of { $style }.
methods-frequent = The frequent words were the corpus’s 25 commonest ({ $frequent }).
methods-function-word-lists = The function-word lists were { $function_words }.
methods-swap = Chance levels came from { $draws } draws (seed { $seed }) in which each partner turn was replaced by one of like length from another dialogue.
methods-swap-role = Chance levels came from { $draws } draws (seed { $seed }) in which each partner turn was replaced by one of like length from a speaker of the same role in another dialogue.
methods-swap-condition = Chance levels came from { $draws } draws (seed { $seed }) in which each partner turn was replaced by one of like length from another dialogue of the same condition.
methods-swap-role-condition = Chance levels came from { $draws } draws (seed { $seed }) in which each partner turn was replaced by one of like length from a speaker of the same role in another dialogue of the same condition.
methods-shuffle = Chance levels came from { $draws } draws (seed { $seed }) in which the partner’s turns were shuffled within the dialogue.
methods-unmatched = Where fewer than five dialogues had a role in a condition, turns of other conditions or roles stood in.
methods-less-chance = Alignment is a speaker’s score less its chance level.
methods-raw = For { $measures }, there was no chance level, and the raw score was used.
methods-dialogue-units = Each role was analysed on its own, with dialogues as the independent units.
methods-participants = Each role was analysed on its own, with participants (“{ $name }”) as the independent units and each one’s dialogues averaged.
methods-effects = Alignment was tested against zero by one-sample t tests.
methods-contrasts = Conditions were compared by Welch’s t test, allowing for any units that were in both (Derrick et al. 2017), with Cohen’s d on the pooled standard deviation.
methods-time = Change over time is the mean of the units’ least-squares slopes over tenths of the dialogue, tested by a t test.
methods-time-column = Change over “{ $name }” is the mean of the units’ least-squares slopes, or the slope across units where most had one value of it, tested by a t test.
methods-correction = These tests were two-sided, intervals are of 95%, and each table’s p-values were corrected across its measures and groups by Holm’s (1979) method.
methods-speaker-tests = Single speakers were tested by one-sided permutation tests with the Benjamini–Hochberg correction.
methods-corpus-tests = The corpus as a whole was tested by sign-flip tests over dialogues.
methods-control-turns = the number of turns
methods-control-words = the words per turn
methods-outcomes = Each role’s alignment was related to { $outcomes } by Spearman’s ρ, also partial on { $controls }.
methods-outcome-tests = The partial ρ was tested by a two-sided t test on the number of independent units, with Holm’s correction across outcomes, measures and roles.
methods-order = The labels of “{ $name }” were ordered as { $order }.
methods-question = The ratings answered the question “{ $question }”.
methods-averaged = Several ratings of one item were averaged.
methods-ratings = Raw scores were related to the ratings by Spearman’s ρ, also partial on the number of turns alone, and on { $controls }.
methods-resampling =
    The 95% intervals of ρ come from { $resamples } resamples of the { $unit ->
        [participant] participants
       *[dialogue] dialogues
    } (seed { $seed }).
methods-judge = Turns were judged by the language model { $model }, which saw up to { $context } earlier turns, with the prompt whose SHA-256 hash starts { $prompt }.
methods-unknown-judge = The judge’s scores came with the input, which does not record their model or prompt.
methods-blend = Each measure was blended with the judge’s score per turn, and the weight α was swept in steps of 0.05.
methods-cross-validation = The choice of α was cross-validated (10 × 5 folds).
methods-separator = {" "}
methods-lags = Lag curves (Reitter and Moore 2014) compare a turn with the one at each distance of 1 to 10 turns, the partner’s or the speaker’s own, less its mean score with two stand-ins for that turn.
methods-pos-2 = the cosine between the counts of part-of-speech pairs in a turn and in the partner’s previous turn, apart from those whose words both share (ALIGN: Duran et al. 2019)
methods-pos-3 = the cosine between the counts of part-of-speech triples in a turn and in the partner’s previous turn, apart from those whose words both share (ALIGN: Duran et al. 2019)
methods-tagger = Words were given Universal Dependencies’ parts of speech by an averaged perceptron ({ $tagger }).
