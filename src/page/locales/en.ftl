page-title = Entrain: how alike do they talk?
menu-analyse = Analyse
menu-study = Study
menu-rerank = Rerank
menu-select = Select
menu-rate = Annotate
menu-models = Models
menu-project = Project
view-rate = Rate
view-task = Build a task
view-agree = Agreement
other-language = 日本語
backend-cpu = CPU
backend-gpu = WebGPU
backend-hint = Where BERT runs
footer = Everything is computed on this device. Your text leaves it only if you send it to a judge. The samples are model-written.
footer-credits = Models and credits

## Shared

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
language-recognised = { $language } (recognised)
half = Vectors
half-both = Style and meaning
half-style = Style only
half-meaning = Meaning only
status-starting = Getting ready…
status-working = { $percent }% done
status-downloading = Downloading, once: { $done } of { $total } MB
job-reading = Input
job-counts = Word counts
job-words = Word vectors
job-bert = BERTScore
job-bert-joined = BERTScore, joined
job-reranking = Reranking
job-judging = Judge
job-fitting = Fitting
job-training = Training
message-encoding = This file is not { $encoding } text. Choose its encoding, or save it as UTF-8.

## Measures

reason-blank = Blank turn
reason-no_known_word = No known word
reason-unknown_text = The model does not know this text
reason-no_partner_turn = No partner turn to compare with
reason-no_comparable_partner_turn = The partner’s turns cannot be compared
reason-too_many_words = Too many distinct words for WMD
reason-too_short = Too few words for this measure
reason-too_few_prompts = No class of function words has had 3 prompts yet
reason-no_likelihood = No likelihood was given
reason-no_target = No target
flag-truncated = BERT saw only the start of this turn
flag-context_truncated = BERT saw only the newest of the joined turns
flag-low_coverage = A model knows only { $percent }% of this turn
flag-equal_weights = idf gave no weights, so they are equal

## Analyse

analyse-title = See how two speakers come to talk alike
analyse-lead = Paste a conversation in English or Japanese. Every turn is compared with what the partner said, word by word.
input-label = Dialogue
input-placeholder =
    Ann: hey, my bike has a flat tyre!
    Bo: oh no, a flat tyre! front or back?
    {""}
    One turn a line. Tables, chat exports, captions and JSON work too.
input-large = A file of { $megabytes } MB is loaded. It is too long to show here; type or paste to replace it.
analyse-button = Analyse
open-file = Open a file…
read-as = Read as { $encoding }
facts =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, { $speakers ->
        [one] 1 speaker
       *[other] { $speakers } speakers
    } · { $format }
format-typed = typed text
format-lines = bare lines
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
format-captions = captions
shown = Showing one of { $count }
measures = Measures
window = Recent turns
part = BERTScore
part-f1 = F1
part-precision = Precision
part-recall = Recall
idf = idf weights
function-words-open = Own function words…
function-words-ours = Back to the built-in function words
export-turns = Turns CSV
export-means = Means CSV
export-json = JSON
export-all = all { $count }
transcript-hint = Select a turn to see why. A longer bar is closer.
higher-closer = higher is closer
lower-closer = lower is closer
not-scored = not scored
matched = matched
edit = Edit
edit-label = Text of the turn
edit-save = Rescore
earlier-turns = Earlier
later-turns = Later
up-closer = Up is closer.
timeline-label = { $measure } by turn
means = Overall
means-smoothed = Lines are smoothed. Overall
left-out = { $count } not scored
marks-table = The figures ({ $count })
why-words = How the words move
why-tokens = How the tokens match
why-matched = against turn { $turn } ({ $speaker })
why-measure = Match of
why-joined = Style vectors and the joined measures compare with all the partner’s earlier turns at once, so they match no single turn.
why-nothing = This turn has no score to explain.
why-too-long = These turns are too long to draw.
unknown-word = Unknown to the vectors, and left out
flows-caption = Distance { $distance }. The partner is above. Green joins a word to itself; a fainter line is a longer move, and a thicker one carries more.
flow-from = This turn
flow-to = Partner
flow-mass = Share moved
flow-cost = Distance
heat-caption = Precision { $precision }, recall { $recall }, F1 { $f1 }, with equal weights. Rows are this turn’s tokens, each with its best match outlined.
heat-cut = The first { $count } tokens are shown.

chance = Chance
chance-none = Off
chance-shuffle = Shuffle the partner’s turns
chance-swap = Swap in strangers’ turns
slow-chance = Also for joined BERTScore (slow)
chance-prompt = Unrelated turns do not score 0.
chance-button = Compare with chance
turn-chance = chance { $level }
band-hint = {" "}The bands hold 95% of chance.
verdict-facts = By chance { $mean } ({ $low } to { $high }); p = { $p }, from { $surrogates } distinct surrogates.
verdict-trend = Closes in faster than chance (p = { $p }).
verdict-lead = Adapts more than the partner (p = { $p }).
message-slow-chance = The chance level of joined BERTScore encodes every draw, for some { $minutes } minute(s) or more. Tick the box above to have it.
message-small-pool = A swap needs at least { $least } different dialogues. Load more, or shuffle instead.

## Reading

open-folder = Whole folder…
open-ratings = Add ratings…
drop-hint = or drop files here
more-errors = { $count } more files could not be read. The list below has them.
preview-summary = How it was read (files: { $files }, dialogues: { $dialogues }, speakers: { $speakers }). Columns, merging and names
preview-file = File
preview-format = Format
preview-dialogues = Dialogues
preview-turns = Turns
preview-remarks = Remarks
column-number = Column { $number }
field-speaker = Speaker
field-text = Text
field-dialogue = Dialogue id
field-condition = Condition
field-rating = Rating
field-base = Judge’s score
field-act = Act
field-turns = Turns
no-header = The first row is a turn, not a header
merge = Merge a speaker’s consecutive turns
mask = Mask the speakers as S1, S2… (not within the text)
rename-speakers = Rename:
rename = New name { $number }
question = Rated question
message-no-header = This looks like a table, but no header names a speaker and a text column. Pick the columns below.
message-json-layout = The JSON holds no turns with a speaker and a text. Pick their keys below.
message-which-question = The ratings answer several questions. Choose one below.

## Study

study-title = Run a whole study on your own corpus
study-lead = Drop in transcripts with ratings, and get correlations, chance levels, figures and a methods paragraph.
study-formats = Reads CSV, Excel, ConvoKit, ALIGN, dialign, ConvAI2, OpenAI and ShareGPT logs, CHAT, WebVTT, SRT, LINE, WhatsApp and ParlAI. Ratings come from a “rating” column, or from a second table. The samples’ ratings are invented.
study-facts = { $dialogues } dialogues, { $turns } turns · { $rated } rated
study-run = Run the study
study-wait = BERT takes about a minute for every 2,000 turns. The other measures are much quicker.
study-unrated = There are no ratings. Add a table of them, or run it for the means, conditions and chance levels.
study-methods = Methods
study-list = Dialogues
study-list-hint = A heading sorts, and a name opens that dialogue. With a chance level, * is closer than chance after correcting for the whole list.
judge-title = LLM-Eval: have a language model judge each turn
judge-lead = Its scores become “base”, and are blended with each measure. Any OpenAI-compatible server works if it allows requests from this page (CORS). The key is never stored. Scores are remembered in this browser, without the text, so a second run pays only for what is missing.
judge-endpoint = Endpoint
judge-model = Judge’s model
judge-key = Key
judge-speaker = Judged speaker
judge-everyone = Everyone
judge-prompt = Prompt
judge-disclosure = This sends the text of { $count } turns, each with up to { $context } turns before it, to { $url }. Speakers’ labels and ratings are not sent.
judge-start = Send to the judge
judge-done = { $scored } turns scored, { $failed } without a score.
judge-save = Save with the reasons (CSV)

## Rerank

rerank-title = Pick the reply that matches as a person would
rerank-lead = An echo is closest to the partner, and a bad reply. Candidates are ranked by likelihood and by how near they come to a natural distance.
input-context = Context
input-candidates = Candidates
context-placeholder =
    Ann: my bike has a flat tyre!
    Bo: oh no! front or back?
    Ann: back one. super annoying
candidates-placeholder =
    ugh, that’s annoying!  -1.3
    I am sorry to hear that.  -1.1
    {""}
    One a line, with or without a log-likelihood. fairseq, Moses, Hugging Face and OpenAI output work too, and so do whole cases as JSON.
rerank-button = Rerank
responder = Replying speaker
reference = Real reply
ranking = Ranking
rerank-measure = Distance (LID)
reply-of = As the next turn of { $speaker }
reply-of-new = As the first turn of a new speaker
column-rank = Rank
column-reply = Reply
column-logprob = Log-prob.
column-logprob-about = The score that came with the candidate
column-lid = LID
column-lid-about = The distance to the nearest recent partner turn
column-likelihood = Likely
column-likelihood-about = The likelihood term, from 0 to 1
column-entrainment = On target
column-entrainment-about = The entrainment term, from 0 to 1: how near the LID is to the target
column-score = Score
column-score-about = The blend of the two terms
was-rank = Rank { $rank } by likelihood alone
show-more = Show more ({ $count } left)
target = Target
target-lid = LID to aim for
target-predicted = Predicted
target-corpus_median = Training corpus median
target-context_median = Context median
target-oracle = Real reply
target-closest = Closest
target-number = Own
beta = Balance β
beta-low = likelihood
beta-high = entrainment
blend = Formula
blend-paper = Paper’s
blend-smooth = Smooth
blend-about-paper = ▲ and ▼ compare with the order by likelihood. The paper’s formula scales each term from 0 to 1 within the list, so the least likely reply and the one farthest from the target always score 0.
blend-about-smooth = ▲ and ▼ compare with the order by likelihood. The smooth blend lets each term fall off gradually, so β matters even between two replies.
short-list = On a list this short, those zeros decide most of the order and β does little.
use-smooth = Use the smooth blend
plot-title = Log-likelihood against LID
plot-title-unscored = LID, in input order
plot-axis = ← echoes the partner · LID · unrelated →
open-cases = Open a list…
case-previous = Previous
case-next = Next
case-of = Case { $number } of { $count }
echo = echo
pin = Pin to compare
pins-hint = Select up to two replies to compare how they match.
pins-unmatched = This reply matches no single turn.
accept = Accept the winner as the next turn
save-choices = Save the accepted replies ({ $count })
evaluation-title = Against the real replies
evaluation-lead = Reranks every case with both distances, and compares each winner with what was really said.
evaluation-button = Evaluate all { $count } cases
evaluation-caption = { $count } cases, with 95% bootstrap intervals. sMAPE is the error in LID, so lower is better; for the others, higher.
evaluation-prediction = { $measure }: the predicted target itself has an sMAPE of { $own }, and the median { $median }. That is a gain of { $gain }% ({ $low } to { $high }).
evaluation-system = Chosen by
evaluation-likelihood = Likelihood alone
metric-smape_wmd = sMAPE, WMD
metric-smape_bert = sMAPE, BERT
metric-bleu_1 = BLEU-1
metric-bleu_2 = BLEU-2
metric-distinct_1 = Distinct-1
metric-distinct_2 = Distinct-2
metric-embedding_average = Embedding average
sweep-title = Each reranker’s sMAPE over β, as a share of the likeliest reply’s
message-no-predictor = No predictor belongs to these models and settings, so the target is a median. Train one with “entrain train predictor” and open it under Models, or choose another target.
message-no-context = The candidates need the conversation so far. Paste it under Context.
message-two-contexts = These cases bring their own contexts. Clear the Context box.

## Select

select-title = Answer from examples, matching as people do
select-lead = A reply is taken from a corpus: one that answered something similar, and that brings the wording as close to yours as real partners come in that kind of turn.
select-sample-en = English examples
select-sample-ja = Japanese examples
select-open = Open examples…
select-formats = A table with the columns dialogue, speaker, text and, if it has them, act; or a model saved from here. The built-in examples are model-written, and their acts model-labelled.
select-cosine = Similarity by
cosine-words = Word counts
cosine-vectors = Word vectors
select-facts =
    { $examples } examples, { $acts ->
        [one] 1 act
       *[other] { $acts } acts
    } · { $cosine }
select-save = Save the fitted model
chat-label = Your turn
chat-placeholder-en = Say something, such as “do you have any pets?”
chat-placeholder-ja = Say something, such as “好きな食べ物は何？”
chat-send = Send
chat-clear = Start again
query-act = Your act
reply-act = Act of the reply
act-estimated = { $act } (estimated)
act-estimate = Estimate it
act-none = no act
act-shares = In the examples, { $act } is followed by: { $shares }.
lambda = Weight λ
lambda-high = similarity
lambda-fitted = Back to the fitted λ
lambda-pooled = Too rare for a λ of its own: the pooled one
lambdas-title = λ for each act
lambdas-axis = ← entrainment decides · similarity decides →
ratios-title = The candidates against R_ideal
ratios-axis = R: the share of strangers who are farther than you
column-act = Act
column-examples = Examples
column-similarity = Similarity
column-similarity-about = The cosine of your turn and the turn that this example answered
column-r = R
column-r-about = With this reply, the share of strangers whose frequent words are farther from the system’s than yours are
column-entr = Entr
column-entr-about = 1 where R is R_ideal, and 0 as far from it as R can be
example-query = in answer to: { $query }
replies-caption = Score = λ · Similarity + (1 − λ) · Entr. Real partners reach R_ideal = { $ideal } in this act, and Entr is highest there.
own-replies = Your own replies
own-replies-placeholder = One a line. They are ranked by Entr alone, as answers to your last turn.
own-replies-button = Rank by Entr

## Models

models-title = Look inside the models, or bring your own
models-lead = What you load here is used by the other views until you close the page. Your files stay on this device.
neighbours-title = Nearest words
neighbours-lead = A word’s vector has two halves. Its neighbours in style are words that the same speakers use; in meaning, words that fit the same places.
neighbours-word = A word
neighbours-button = Look up
neighbours-unknown = The vectors do not know this word. Try one word, without an ending.
near-style = Near in style
near-meaning = Near in meaning
near-both = Nearest
cosine = Cosine
use-packs = Back to the built-in one
vectors-title = Word vectors
vectors-packs = In use: the built-in vectors of the text’s language.
vectors-own = In use: { $label }, with { $words } words and { $width } dimensions.
vectors-own-whole = In use: { $label }, with { $words } words and { $width } dimensions. It has no style half.
vectors-open = Open vectors…
vectors-formats = word2vec text or binary, or a file saved from here.
train-title = Train on your own corpus
train-open = Open a corpus…
train-no-corpus = or load one in Analyse
train-corpus = Corpus: { $name }
train-analysed = the text loaded in Analyse
distant = Style context
distant-turn = Same turn (the paper’s)
distant-dialogue = Speaker, within a conversation
distant-speaker = Speaker, across conversations
train-dimensions = Dimensions a half
train-epochs = Epochs
train-min-count = Least count
train-lowercase = Lower case
train-button = Train
train-save = Save the vectors
train-advice = Useful vectors take some hundred thousand words or more. The same corpus and settings always give the same vectors.
bert-title = BERT
bert-packs = In use: the built-in model of the text’s language.
bert-own = In use: { $label }, at layer { $layer }.
bert-hub-id = Hugging Face id
bert-fetch = Fetch from the hub
bert-open = Open a folder…
bert-formats = A BERT or XLM-R checkpoint with config.json, tokenizer.json and model.safetensors. Fetching contacts huggingface.co, and sends none of your text.
bert-layer = Layer
predictor-title = Target predictor
predictor-packs = In use: the built-in predictors, which belong to the built-in vectors and BERT.
predictor-own = In use for { $measure }: { $label }. It belongs to { $models }
predictor-open = Open a predictor…
predictor-formats = It tells Rerank how much a person would entrain next. “entrain train predictor” makes one for your own corpus or models.

## Annotate
format-project = saved work
remove = Remove
remove-named = Remove { $name }
rate-title = Rate conversations, one decision at a time
rate-lead = Open the task file that you were sent. Each answer is saved in this browser as you give it.
rate-open = Open a task
rate-name = Your name
rate-start = Start
rate-continue = Continue as { $name }
rate-leave = Leave
rate-progress = { $answered } of { $total } answered, { $skipped } skipped
rate-progress-label = Progress
rate-item = Item { $number } of { $total }
rate-was-skipped = skipped
rate-excerpt = The conversation
rate-whole = Show the rest
rate-turn-of = The marked turn, by { $name }
rate-side-of = { $name }, over the whole conversation
rate-replies = Two possible next turns
rate-tie = Neither is better
rate-keep-note = Save the note
rate-back = Back
rate-next = Next
rate-skip = Skip
rate-undo = Undo
rate-help = Instructions and keys (?)
rate-done = All done. Thank you!
rate-end = You have reached the end, with some items unanswered
rate-send = Download your answers and send the file to whoever gave you the task.
rate-first-left = Go to the first unanswered item
rate-download = Download answers
rate-download-now = Download them now
rate-download-final = Download the file to send
rate-unsaved = Your latest answers are not saved in this browser.
rate-unexported = { $count ->
    [0] No answer is waiting to be exported.
    [one] 1 answer is not yet exported.
   *[other] { $count } answers are not yet exported.
}
rate-not-persistent = This browser may clear them if it runs short of space, so download before you stop.
key-answer = Give that answer
key-note = Save a note
key-note-hint = Ctrl+Enter saves. Esc leaves the box, so that the other keys work.
task-title = Build a rating task
task-lead = Load a corpus, write the questions, and send your raters one file. They see no automatic scores.
task-kind = Raters judge
task-kind-corpus = A corpus
task-kind-comparison = Two rerankers, blind A/B
task-name = Title
task-instructions = Instructions
task-default-title = Conversation ratings
task-default-instructions = Read each conversation and answer as you honestly feel. There are no right answers.
task-raters = Raters, one a line (leave it empty to let anyone rate everything)
task-overlap = Raters per item
task-overlap-all = All
task-sample = Conversations
task-sample-all = All { $count }
task-sample-of = { $count } at random
task-seed = Seed
task-make = Save the task file
task-needs-input = Load something to rate first.
task-made = The task has { $count } items
task-anyone = Anyone
task-rater = Rater
task-items = Items
task-send = Send the file to your raters, who open it under Annotate. Or put it beside this site’s index.html and send this link:
question-number = Question { $number }
question-name = Short name
question-prompt = What the rater is asked
question-per = Asked of
question-rated = Rated speaker
question-points = Scale
question-low = Lowest means
question-high = Highest means
question-options = Answers, one a line
per-turn = each reply
per-dialogue = each conversation
rated-each = every speaker
rated-first = the first to speak
rated-second = the second to speak
kind-scale = Likert scale
kind-choice = Choice
kind-note = Note
preset-preference = Preference
preset-preference-prompt = How much would you like to talk with this speaker?
preset-preference-low = not at all
preset-preference-high = very much
preset-similarity = Similarity of style
preset-similarity-prompt = How close is this way of talking to the partner’s?
preset-similarity-low = very different
preset-similarity-high = very alike
preset-choice = Choice
preset-choice-prompt = What is the tone?
preset-choice-options = casual, neutral, formal
preset-note = Note
preset-note-prompt = Anything that you noticed?
preset-comparison-prompt = Which is the better reply?
comparison-open = Open cases to compare
comparison-from-rerank = Use those in Rerank
comparison-about = Each case needs a context and candidate replies, as in Rerank.
comparison-count = The two choose different replies in { $count } of { $total } cases. Only those are rated.
contender-first = Compare
contender-second = against
contender-likelihood = the most likely reply
contender-lid_wmd = WMD, predicted target
contender-lid_bert = BERTScore, predicted target
contender-lid_wmd_closest = WMD, closest
contender-lid_bert_closest = BERTScore, closest
contender-sim_vec = closest style
contender-reference = the real reply
agree-title = See how far your raters agree
agree-lead = Bring the raters’ answer files, or any table with the columns dialogue, rater and rating.
agree-open = Add raters’ files
agree-metric = α for scales
agree-left-out = A file was left out.
agree-facts = { $ratings } ratings by { $raters } raters
agree-to-study = Send to Study
agree-replaces = The task’s conversations will replace the corpus that is open.
agree-needs-corpus = Open the rated corpus in Study first.

## Project
project-title = Your work stays in this browser
project-lead = Conversations, settings, reranking choices, tasks and answers are saved as you go, on this device only.
project-file = Project file
project-file-about = One file holds it all, bar your own models. Opening one adds its tasks and answers to those here, and replaces this tab’s conversations and settings.
project-save = Save a project file
project-open = Open a project file
project-restored = The project is restored.
work-unsaved = Your work is not being saved in this browser.
erase = Delete everything
erase-about = This removes all that Entrain has stored in this browser, in every tab: work, answers, a judge’s scores and downloaded models. It cannot be undone.
erase-yes = Yes, delete it all
erase-no = No, keep it

## Teaching and sharing

projector = Projector
samples = More samples
samples-choose = Choose…
sample-converging = Converging
sample-diverging = Diverging
sample-register = Casual against formal
sample-parrot = A parrot
sample-three = Three speakers
example-lead = Below is a worked example, already scored. Choose a turn to see why it got its numbers.
example-learn = New to entrainment? Take six short lessons.
copy = Copy
copied = Copied
link-make = Make a link
link-label = The link
link-notice = This link holds the whole text of the conversation, its speakers’ names and your settings. Anyone who gets it can read them.
link-opened = This conversation came in a link. It is not stored, and your own work is untouched.
link-keep = Keep it as my work
link-replace = Replace my work with it
link-close = Close
update-ready = A new release is ready. Taking it reloads Entrain in every tab, and your stored work stays.
update-take = Update now
offline-title = Working offline
offline-about = After one visit this page opens without a network, with every model that you have used. Before a class or a journey, you can fetch a language’s models now.
prefetch-en = Fetch the English models
prefetch-ja = Fetch the Japanese models
prefetch-done = Fetched.

## Learn

menu-learn = Learn
view-learn = Entrainment
view-learn-style = Style and meaning
view-learn-wmd = Moving words
view-learn-bertscore = Matching tokens
view-learn-chance = Chance and length
view-learn-parrot = The parrot
learn-exercise = Try it.
learn-formula = The formula
learn-source = Source:
learn-finish = Score a conversation of your own
learn-talk = Conversation
learn-partner = The partner says
learn-reply = Reply
learn-replies = Replies, one a line
learn-words = Words, with spaces between
learn-first-half = { $measure }, first half
learn-second-half = { $measure }, second half
learn-no-words = Each box needs a short sentence with a word that the model knows.
learn-left-out = Not on the map, being unknown or too many: { $words }
learn-to-first = Cosine with the first word
learn-closest = Closest: “{ $reply }”
learn-target = Target: the distance expected of a person here
learn-nearest = Nearest to the target: “{ $reply }”
learn-gap = From the target
map-style = By style
map-meaning = By meaning
map-both = By the whole vector
learn-title = People who talk together come to talk alike
learn-lead = They borrow each other’s words, tone and turns of phrase, mostly without noticing. This is entrainment. One way to measure it is the distance from each turn to what the partner has just said: the smaller, the more alike.
learn-try = Edit the shop’s first replies so that they borrow the customer’s words, and watch the first half’s distance fall.
learn-symbols = t is a turn, and P₂(t) the partner’s last two turns before it. LID, the local interpersonal distance, is the distance to the nearer of them. The third lesson explains WMD.
learn-style-title = A word has a style as well as a meaning
learn-style-lead = Each word is a list of numbers in two halves. One half is learned from the words right beside it, and holds what it means. The other is learned from the whole utterance, and holds who would say it, though topic gets in too. Here are the same words, laid out by each half.
learn-style-try = The figures compare the first two words. Put two words first that mean the same, one casual and one formal; then two casual words that mean different things.
learn-style-words = yeah yes lol haha gonna dude regards certainly appreciate purchase buy
learn-style-symbols = u and v are the same half of two words’ vectors. The cosine is 1 where they point the same way, and near 0 for unrelated words. A map keeps only the two directions in which these words differ most, so trust the cosine over the picture.
learn-wmd-title = How far must the words travel?
learn-wmd-lead = Think of a sentence as a pile of sand, shared equally among its words. Word Mover’s Distance is the least work that moves one pile onto the other. The same word costs nothing, a similar word a little, and an unrelated word a lot.
learn-wmd-try = Change “enjoy” to “love”, and then to “repair”. Shuffle the words: WMD does not notice their order.
learn-wmd-partner = I love this old movie
learn-wmd-reply = I enjoy that old film
learn-wmd-symbols = xᵢ and yⱼ are the two sentences’ word vectors, scaled to length 1, and aᵢ and bⱼ each word’s share of its sentence. Tᵢⱼ is how much moves from word i to word j.
learn-bertscore-title = Every token picks its best partner
learn-bertscore-lead = BERT cuts a sentence into tokens and reads each in its context, so the same word can get different vectors. Each token then takes its most similar token in the other sentence. The outlined cells are those choices, and the score is their average.
learn-bertscore-try = Cut the reply down to “the bank”: precision stays above recall. Then write “we sat on the river bank”, and watch the cell where “bank” meets “bank”.
learn-bertscore-partner = the bank is closed today
learn-bertscore-reply = my bank is not open
learn-bertscore-symbols = xᵢ are the reply’s tokens and yⱼ the partner’s. Precision P asks how much of the reply is found in the partner’s sentence, and recall R the reverse.
learn-chance-title = A high score can be only chance
learn-chance-lead = Any two people share “the” and “you”, so unrelated turns never score 0. And the more a partner has said, the more there is to resemble, so scores drift up with length alone. To see what a score is worth, shuffle the turns many times and score again. The band is what those shuffles give.
learn-chance-try = These two never adapt, yet their scores are far from 0. Make one of them repeat the other’s words, turn after turn, until the line leaves the band; or load the parrot.
learn-chance-symbols = m is the number of shuffles, and b the number of them that score at least as close as the real order. A small p says that chance would seldom do as well.
learn-parrot-title = The closest reply is a parrot
learn-parrot-lead = Repeating the partner gives a distance of 0, the best score there is, and a useless reply. People keep some distance. So a small network, trained on people’s chats, predicts how far a person’s next turn would be, and the reply nearest to that target wins.
learn-parrot-try = Add a reply of your own, and get it as near to the target as you can. Then change the last turn of the conversation, and see the target move.
learn-parrot-symbols = LIDᵢ is the distance from reply i to the partner’s recent turns, and the smallest dᵢ wins. A distance says nothing of whether a reply makes sense, so Rerank also weighs each reply’s likelihood.
device-title = Measure this device
device-lead = Runs one batch through BERT on the CPU and on WebGPU, and compares their speed and their numbers. Nothing is sent: copy the result if you want to tell us.
device-again = Measure again
device-speed = { $backend }: { $speed } tokens a second; the first batch took { $first } ms
device-agreement = Largest difference between the two: { $gap }
