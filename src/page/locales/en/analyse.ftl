analyse-title = Do they come to talk alike?
analyse-lead = Paste a conversation in English or Japanese, and see who moves toward whom, and in what way.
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
format-docx = Word
format-elan = ELAN
format-textgrid = Praat TextGrid
format-timed = timed lines
format-headed = names above the text
format-log = chat log
format-irc = names in brackets
format-zoom = Zoom chat
format-telegram = Telegram
format-messenger = Messenger
format-slack = Slack
format-discord = Discord
format-claude = Claude
format-speech = speech recognition
format-dailydialog = DailyDialog
format-captions = captions
shown = Showing one of { $count }
measures = Measures
settings = Measures and settings
measures-manner = Do they talk in the same manner?
measures-echo = Does a turn echo what was just said?
measures-so-far = Is it like what the partner has said so far?
measures-followed = Does the partner follow it?
plain-name-sim_vec = Vocabulary
plain-name-lid_wmd = Wording
plain-name-lid_bert = Meaning
plain-about-sim_vec = Does a turn use the kinds of word that the partner has used so far?
plain-about-lid_wmd = Does it repeat the words of the partner’s latest turns, or ones like them?
plain-about-lid_bert = Does it say much the same as the partner’s latest turns?
window = Recent turns
part = BERTScore
part-f1 = F1
part-precision = Precision
part-recall = Recall
idf = idf weights
raw-text = BERT reads the text unnormalised
function-words-open = Own function words…
function-words-ours = Back to the built-in function words
export-turns = Turns CSV
export-means = Means CSV
export-json = JSON
export-without-chance = The files have the raw scores, without the chance levels shown here.
export-add-chance = Include them
export-all = all { $count }
transcript-hint = Scores run from 0 to 100, and higher is closer. Select a turn to see why.
not-scored = not scored
matched = matched
edit = Edit
edit-label = Text of the turn
edit-save = Rescore
earlier-turns = Earlier
later-turns = Later
timeline-label = { $measure } by turn
scores-lead = Vocabulary, wording and meaning follow the topic as well as the style.
details = Details
signature = Signature
lines-smoothed = The lines are smoothed.
raw-scale = A raw { $far } shows as 0, and { $close } as 100. Exports and the figures below are raw.
raw-mean = { $name }: mean { $mean }{ $unscored ->
        [0] .
       *[other] , with { $unscored } not scored.
    }
raw-numbers = The raw numbers
raw-shown = Shown as
raw-score = Raw score
marks-table = The figures ({ $count })
why-words = How the words move
why-tokens = How the tokens match
why-matched = against turn { $turn } ({ $speaker })
why-measure = Match of
why-joined = Vocabulary and the joined measures compare with all the partner’s earlier turns at once, so they match no single turn.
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
chance-unasked = Shown, but not exported
chance-shuffle = Shuffle the partner’s turns
chance-swap = Swap in strangers’ turns
slow-chance = Also for joined BERTScore (slow)
turn-chance = chance { $level }
chance-lead-shuffle = The ticks and the bands show chance: what the same turns score when they are shuffled.
chance-lead-swap = The ticks and the bands show chance: what the same turns score against strangers.
chance-needs-corpus = Shuffling tells nothing here, since all earlier turns count at once. For a chance level, open five or more conversations of one kind.
chance-partial = In a conversation this long, chance covers only the turns on show. For all of it, choose Chance under Measures and settings.
verdict-facts = By chance { $mean } (95% from { $low } to { $high }); p = { $p }, from { $draws ->
        [one] 1 rearrangement
       *[other] { $draws } different rearrangements
    } of the conversation.
verdict-trend = Closes in faster than chance (p = { $p }).
verdict-lead = Adapts more than the partner (p = { $p }).
message-slow-chance = The chance level of joined BERTScore takes { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } or more. To have it, tick the box beside Chance.
message-small-pool = A swap needs at least { $least } different dialogues. Load more, or shuffle instead.
