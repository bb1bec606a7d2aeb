message-encoding = the text is not { $encoding }; save it as UTF-8, or choose its encoding (such as --encoding shift_jis)
message-unknown-encoding = '{ $label }' is not a known encoding; try utf-8, shift_jis or windows-1252
message-not-text = this is not plain text, as it holds NUL bytes; save an old spreadsheet as xlsx or CSV, and UTF-16 as UTF-8
message-no-turns = there are no turns; write one a line, as 'Name: text'
message-no-transcripts = this folder holds no transcripts: no file ends in txt, csv, tsv, json, jsonl, xlsx, docx, cha, eaf, TextGrid, stm, vtt, srt or zip
message-no-candidates = there are no candidates; write one a line
message-file-too-large = the file is larger than the limit of { $limit } MB
message-too-many-turns = there are more than { $limit } turns; split the file
message-too-many-candidates = there are more than { $limit } candidates in one case
message-turn-too-long = a turn is longer than the limit of { $limit } characters
message-no-header = this looks like a table, but no header row names a 'speaker' and a 'text' column; add one, or pick the columns (--column speaker=2 --column text=3)
message-repeated-column = two columns are named '{ $name }'; rename or remove one
message-extra-cells = the row has { $found } cells but the header has { $expected }; put text that holds the separator in double quotes
message-unclosed-quote = a quoted cell is not closed; write a quote inside a cell twice, and end the cell with one
message-no-speaker = the row has text but no speaker
message-no-column = there is no column '{ $name }'; the first row has { $known }
message-unnamed-captions = these captions name no speaker; start each cue with 'Name: '
message-markup = this is markup or code ('{ $seen }'), not a transcript that can be read; export it as a table of speaker and text, or write one turn a line, as 'Name: text'
message-repeated-stamps = many lines hold times or numbers ('{ $seen }'), but no speakers could be told from the text; write one turn a line, as 'Name: text', or make a table with a header
message-repeated-separator = '{ $seen }' recurs from line to line like a separator, so these lines are not plain talk; write one turn a line, as 'Name: text', or make a table with a header
message-not-talk = these lines do not look like talk ('{ $seen }'); write one turn a line, as 'Name: text'
message-xml = the XML in this file is broken or cut short ({ $detail }); save it again
message-broken-text-grid = this TextGrid is broken or cut short; save it again from Praat as a text file
message-too-many-cells = a sheet spans more than { $limit } million cells; remove the columns that are not needed
message-only-ratings = this is a table of ratings, and no dialogues came with it; give the transcripts too
message-labels-need-order = the answers are labels with no numbers ({ $labels }); give their order from lowest to highest (--order 'Low,Middle,High'), or ask for --metric nominal
message-label-not-in-order = the answer '{ $label }' is not in the order that was given; add it, or empty the cell
message-archive = this zip, xlsx or docx file cannot be read ({ $detail }); save it again, without a password
message-other-document = this kind of document cannot be read; save it as docx, xlsx, CSV or plain text
message-several-texts = this holds several sheets or files, and only one can be read here; save that one alone
message-not-a-number = '{ $value }' is not a number; write one such as 4, leave the cell empty, or give the labels' order (--order)
message-base-range = 'base' must be from 0 to 1, or from 0 to 100
message-two-conditions = one dialogue has the conditions '{ $first }' and '{ $second }'; give each its own dialogue id
message-no-ratings-header = no header row names a 'dialogue' and a 'rating' column; add one, with a row for each rating, or a column for each rater
message-no-ratings = there are no ratings; add a 'rating' column, or give a table of them (--ratings)
message-no-rated-dialogue = this rating names no dialogue of the corpus; use the dialogues' ids, or their files' names
message-repeated-dialogue = several dialogues are called '{ $id }'; give each its own id, or name its file in a 'file' column
message-unknown-speaker = nobody in the corpus is called '{ $name }'; spell the speaker as the transcripts do
message-unknown-turn = this dialogue has no turn { $turn } by this speaker; turns count from 1, after any merging
message-mixed-ratings = some ratings are of turns and others are not; put them under different questions, or in different tables
message-small-pool = a swap needs at least { $least } different dialogues of a like kind; give more (--corpus), or use --chance shuffle
message-too-long-for-chance = chance levels are for dialogues of up to { $turns } turns and { $speakers } speakers; split this one
message-judge-address = the judge needs an address that starts with http:// or https://, and a model's name
message-judge-prompt = the prompt must hold {"{"}context{"}"} and {"{"}turn{"}"}, where the dialogue is quoted
message-judge = the judge stopped: { $detail }
message-which-question = choose one of the ratings' questions (--question): { $known }
message-no-rater = a rating has no rater; give each row one, in a column named 'rater'
message-no-question = this rating has no question, though others have; fill the cell in
message-task-name = the name '{ $name }' is blank or used twice; each question and rater needs its own
message-task-options = the question '{ $name }' needs from 2 to { $limit } different answers
message-task-no-items = the question '{ $name }' has nothing to rate; check which speaker it is about
message-task-too-large = the task has more than { $limit } items; take a sample of the dialogues
message-task-link = the linked task could not be fetched ({ $detail }); it must be a file on this same site, and this device must be online
message-no-task = this project file holds no task
message-other-task = '{ $name }' means something else in a task that is already here; merge each task's files on their own
message-no-rater-name = give your name first
message-unknown-rater = this task is shared out by name; give one of: { $known }
message-not-a-project = this is not a task, answers or project file that Entrain saved
message-damaged-project = this file is damaged ({ $detail }), so nothing was taken from it; get another copy
message-damaged-link = this link was cut short or changed on its way; ask for it again
message-link-too-long = this dialogue is too long for a link (over { $limit } kB); save a project file instead
message-storage = the browser's storage failed: { $detail }
message-storage-full = the browser's storage is full
message-newer-storage = the work in this browser was stored by a newer Entrain, and is left as it is
message-json = the JSON cannot be read: { $detail }
message-json-layout = the JSON holds no turns with a speaker and a text; name their keys (--column text=KEY)
message-not-a-score = '{ $value }' is not a score; write a number such as -1.25
message-score-count =
    there { $texts ->
        [one] is 1 text
       *[other] are { $texts } texts
    } but { $scores ->
        [one] 1 score
       *[other] { $scores } scores
    }
message-moses-line = this line of a Moses n-best list is not 'id ||| text ||| features ||| score'
message-list-count =
    the candidates come in { $lists ->
        [one] 1 list
       *[other] { $lists } lists
    } but the context has { $dialogues ->
        [one] 1 dialogue
       *[other] { $dialogues } dialogues
    }; give one dialogue for each list
message-no-context = the candidates need the dialogue so far; give it with --context
message-two-contexts = the cases bring their own contexts, so give no other
message-no-references = no case has a real reply ('reference') or a best candidate ('best') to evaluate against
message-too-few-examples = the examples need two dialogues or more in which speakers take turns; a 'dialogue' column tells them apart
message-too-many-acts = there are more than { $limit } different acts; check what the 'act' column holds
message-unknown-act = no example answers with the act '{ $name }'; the acts are { $known }
message-no-exchanges = no turn here answers another speaker with an act that the examples have
message-foreign-vectors = the examples were fitted with { $fitted }; load those vectors, or fit again
message-word-list-line = '{ $text }' is not a class of function words; write one a line, as 'articles: a an the'
message-setting = { $detail }
message-vectors = the vectors cannot be read: { $detail }
message-no-halves = these vectors do not record where their style half ends; use both halves
message-architecture = the model's architecture is '{ $name }'; only BERT and XLM-R are supported
message-tokenizer = the tokenizer is not supported: { $detail }
message-damaged = model file damaged: { $detail }
message-tensor = the tensor '{ $name }' is missing, or has a wrong shape, type or value
message-layer = layer { $layer } was asked for, but the model has { $layers }
message-newer-format = this file has format { $version }, which needs a newer Entrain
message-unknown-pack = there is no pack named '{ $name }'; the packs are { $known }
message-corpus-too-small = the corpus is too small to train on: fewer than 2 words occur { $count } times or more
message-too-few-replies = the corpus is too small to train on: it needs { $least } replies that have a LID, and more to validate
message-not-a-predictor = this file holds no predictor; `entrain train predictor` makes one
message-foreign-predictor = the predictor learned LIDs under { $learned }, but these are under { $in_use }; train one for them (entrain train predictor), load one (--predictor), or choose another target (--target median)
message-predictor-measure = no predictor of { $measure } is loaded; train one (entrain train predictor), load one (--predictor), or choose another target (--target median)
message-diverged = training diverged; lower the learning rate
message-download = the download failed: { $detail }
message-io = { $detail }
message-device = the computing device failed: { $detail }
message-interrupted = it had not finished when the page was last closed, so it waits for you
message-cancelled = cancelled
message-file-unreadable = it could not be read; it may have changed since it was chosen
