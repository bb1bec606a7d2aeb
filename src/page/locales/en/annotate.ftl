format-project = saved work
remove = Remove
remove-named = Remove { $name }
rate-title = Rate conversations, one decision at a time
rate-lead = Open the task file that you were sent. Each answer is saved in this browser as you give it.
rate-open = Open a task
rate-name = Your name
rate-start = Start
rate-continue = Continue as { $name }
rate-new-name = “{ $name }” is a new name in this task, and would start from nothing.
rate-i-am = I am { $name }
rate-start-as = Start afresh as { $name }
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
rate-redo = Redo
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
rate-not-persistent = This browser may clear them when it runs short of space, and Safari does after seven days without a visit, so download before you stop.
key-answer = Give that answer
key-note = Save a note
key-write-note = Go into a note’s box
key-note-hint = Ctrl+Enter saves. Esc leaves the box, so that the other keys work, and Enter goes into it.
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
task-one-rater = “{ $name }” counts as one rater. If it is several, give each a line.
task-overlap = Raters per item
task-overlap-all = All
task-sample = Conversations
task-sample-all = All { $count }
task-sample-of = { $count } at random
task-seed = Seed
task-make = Save the task file
task-needs-input = Load something to rate first.
task-made =
    The task has { $count ->
        [one] 1 item
       *[other] { $count } items
    }
task-anyone = Anyone
task-rater = Rater
task-items = Items
task-send = Send the file to your raters, who open it under Annotate. Or put it beside this site’s index.html and send this link:
task-key = The task file does not say which system wrote which reply. Only the key does: it is kept in this browser and in your project file. Save a copy, and send it to no rater.
task-save-key = Save the key
task-earlier = Tasks that you have made
task-size =
    { $count ->
        [one] 1 conversation
       *[other] { $count } conversations
    }
task-save-again = Save again
task-forget = Take off the list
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
comparison-count =
    The two choose different replies in { $count } of { $total ->
        [one] 1 case
       *[other] { $total } cases
    }. Only those are rated.
contender-first = Compare
contender-second = against
contender-likelihood = the most likely reply
contender-balanced = the balanced method
contender-lid_wmd = WMD, predicted target
contender-lid_bert = BERTScore, predicted target
contender-lid_wmd_closest = WMD, closest
contender-lid_bert_closest = BERTScore, closest
contender-sim_vec = closest style
contender-reference = the real reply
agree-title = See how far your raters agree
agree-lead = Bring the raters’ answer files, or any table with the columns dialogue, rater and rating.
agree-open = Add raters’ files
agree-order = The labels from lowest to highest, with commas between
agree-metric = α for scales
agree-left-out = A file was left out.
agree-facts =
    { $ratings ->
        [one] 1 rating
       *[other] { $ratings } ratings
    } by { $raters ->
        [one] 1 rater
       *[other] { $raters } raters
    }
agree-to-study = Send to Study
agree-replaces = The task’s conversations will replace the corpus that is open.
agree-needs-corpus = Open the rated corpus in Study first.
