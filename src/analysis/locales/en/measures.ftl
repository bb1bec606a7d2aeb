shared-expressions-caption = An expression has the colour of who introduced it. Below is the whole lexicon: EV { $ev }, ER { $er }.
ngrams-both-turns = In both turns
ngrams-turn = This turn
ngrams-partner = Partner
ngrams-caption = What both turns say is marked.
coordination-name = Coordination
coordination-about = How much likelier a class of function words is in a reply when the prompt had it, over the replies so far.
coordination-class = Class
coordination-prompts-it = Prompts with it
coordination-reply-then = In the reply then
coordination-any-reply = In any reply
coordination-caption = Function words of a class that this turn echoes are marked. A class counts once 3 prompts have had it.
lid-bert-name = BERT distance
lid-bert-about = One minus the BERTScore with the closest recent partner turn.
lid-bert-forward-name = BERT, next
lid-bert-forward-about = One minus the BERTScore with the closest of the partner’s next turns.
lid-wmd-name = WMD
lid-wmd-about = How far this turn’s words must move to become a recent partner turn.
lid-wmd-forward-name = WMD, next
lid-wmd-forward-about = How far this turn’s words must move to become one of the partner’s next turns.
lsm-name = Style matching
lsm-about = How alike the speakers’ rates of nine classes of function words are, over all that was said so far (LSM).
lsm-class = Class
lsm-speaker = Speaker
lsm-partner = Partner
lsm-match = Match
lsm-caption = The function words are marked. The score is the mean match; a class that nobody has used yet matches fully.
ngram-1-name = Shared words
ngram-1-about = The cosine of this turn’s word counts and those of the partner’s last turn.
ngram-2-name = Shared word pairs
ngram-2-about = The cosine of this turn’s counts of word pairs and those of the partner’s last turn.
shared-expressions-name = Shared expressions
shared-expressions-about = The share of this turn’s words that lie in expressions which both speakers have used by now (dialign’s ER).
shared-expressions-expression = Expression
shared-expressions-introduced = Introduced by
shared-expressions-first-turn = First turn
shared-expressions-established = Established
shared-expressions-introduced-by = introduced by { $name }
sim-bert-name = BERTScore, best
sim-bert-about = The BERTScore with the closest earlier partner turn.
sim-bert-cat-name = BERTScore, joined
sim-bert-cat-about = The BERTScore with the partner’s earlier turns as one text. Slow on a long transcript.
sim-vec-name = Style vectors
sim-vec-about = The cosine between this turn’s words and all that the partner has said so far.
sim-wmd-name = WMD, best
sim-wmd-about = One minus the Word Mover’s Distance to the nearest earlier partner turn.
sim-wmd-cat-name = WMD, joined
sim-wmd-cat-about = One minus the Word Mover’s Distance to all the partner’s earlier words.
word-freq-name = Frequent words
word-freq-about = Minus the gaps between the speakers’ rates of the 25 most frequent words, over all that was said so far.
word-freq-word = Word
word-freq-speaker = Speaker
word-freq-partner = Partner
word-freq-gap = Gap
word-freq-caption = The frequent words are marked. Their shares of all words so far are below, the largest gap first.
sim-style-name = Style
sim-style-about = How alike this turn and the partner’s turns so far are in the way they are written, whatever their topic.
sim-style-dimension = Dimension
sim-style-turn = This turn
sim-style-partner = Partner so far
sim-style-marks = Marks in this turn
sim-style-scale = { $name } (0 { $low }, 1 { $high })
sim-style-separator = {", "}
sim-style-caption = The marks of style are highlighted. The score compares the dimensions below, and habits such as “yes” or “yeah”. The partner’s newer turns count for more.
pos-2-name = Syntax, pairs
pos-2-about = How far this turn and the partner’s last put the same two parts of speech in a row, with other words.
pos-3-name = Syntax, triples
pos-3-about = How far this turn and the partner’s last put the same three parts of speech in a row, with other words.
tag-grams-pattern = Pattern
tag-grams-caption = The patterns that both turns use are marked. Words that are simply repeated do not count. The parts of speech are a small model’s, and some are wrong.
tag-name =
    { $tag ->
        [ADJ] adjective
        [ADP] preposition or case particle
        [ADV] adverb
        [AUX] auxiliary
        [CCONJ] conjunction
        [DET] determiner
        [INTJ] interjection
        [NOUN] noun
        [NUM] number
        [PART] particle
        [PRON] pronoun
        [PROPN] name
        [PUNCT] punctuation
        [SCONJ] subordinator
        [SYM] symbol
        [VERB] verb
       *[X] other
    }
