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
