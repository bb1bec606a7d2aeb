study-title = Run a whole study on your own corpus
study-lead = Drop in transcripts, and get findings by role and condition, links to outcomes, figures and a methods paragraph.
study-formats = Reads CSV, Excel, ConvoKit, ALIGN, dialign, ConvAI2, OpenAI and ShareGPT logs, CHAT, WebVTT, SRT, LINE, WhatsApp and ParlAI. Ratings come from a “rating” column, or from a second table. The samples’ ratings are invented.
study-facts = { $dialogues } dialogues, { $turns } turns · { $rated } rated
study-run = Run the study
study-wait = BERT takes about a minute for every 2,000 turns. The other measures are much quicker.
study-methods = Methods
study-list = Dialogues
study-list-hint = A heading sorts, and a name opens that dialogue. With a chance level, * is closer than chance after correcting for the whole list.
study-findings = Findings
study-cut-table = Only the first { $count } rows are shown; the saved file has them all.
study-questions = What to ask
study-questions-hint = Each role is studied on its own, on the score less its chance level. Any column of your files can be the condition, the axis of time, an outcome or a control.
study-condition = Compare by
study-condition-as-read = The files’ condition
study-none = None
study-time = Axis of time
study-time-in-dialogue = Place in the dialogue
study-participant = Participants
study-participant-usual = A column such as “participant” or “user”
study-outcomes = Outcomes
study-controls = Also hold constant
study-built-in-column =
    { $name ->
        [condition] Condition
        [speaker] Speaker’s name
        [act] Dialogue act
        [file] File
       *[folder] Folder
    }
study-any-strangers = Swap with any role and condition
study-raw = Raw scores only
study-order = The labels of “{ $name }” have no known order. Give them all, the lowest first, with < between
study-order-apply = Use this order
counted-words = What counts
counted-words-all = All words and marks
counted-words-no-punctuation = No punctuation
counted-words-content = Content words
study-chance-picked = The best that the corpus allows
