open-folder = Whole folder…
open-ratings = Add ratings…
drop-hint = or drop files here
more-errors = { $count } more files could not be read. The list below has them.
preview-summary = How it was read (files: { $files }, dialogues: { $dialogues }, speakers: { $speakers }). Columns, merging and names
column-number = Column { $number }
field-speaker = Speaker
field-text = Text
field-dialogue = Dialogue id
field-condition = Condition
field-rating = Rating
field-base = Judge’s score
field-act = Act
field-time = Time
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
message-file-absent = { $name } is not stored in this browser. Open it again.
file-unnamed = The text
file-ratings = a table of ratings
file-counts =
    { $dialogues ->
        [one] 1 dialogue
       *[other] { $dialogues } dialogues
    }, { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
file-columns = Columns
file-own-columns = with your choice of columns
more-files = Show more files ({ $count })
read-automatically = Back to automatic
doubt-title = Check this reading before you trust its scores. It rests on a guess.
doubt-more =
    { $count ->
        [one] One more file was read by a guess.
       *[other] { $count } more files were read by a guess.
    }
ratings-in-use = Ratings
ratings-own = the files’ own
ratings-none = none
edits-count =
    { $count ->
        [one] You have edited 1 turn.
       *[other] You have edited { $count } turns.
    }
edits-waiting =
    { $count ->
        [one] 1 edit is kept for a turn that this reading does not have.
       *[other] { $count } edits are kept for turns that this reading does not have.
    }
edits-remove = Remove the edits
