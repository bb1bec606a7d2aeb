//! Ratings in a table of their own, and joining them to the dialogues.

use std::collections::{BTreeSet, HashMap};

use entrain_core::dialogue::{Dialogue, Rating};
use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::Notice;
use entrain_core::spreadsheet;

use super::cells::{Header, is_total};
use super::columns::{DIALOGUE, RATING, SPEAKER, TURN};
use super::{fold, lines, number};

const QUESTION: &[&str] = &["question", "questionid", "criterion", "aspect", "質問", "設問", "観点"];
const RATER: &[&str] = &[
    "rater",
    "raterid",
    "ratername",
    "annotator",
    "annotatorid",
    "annotatorname",
    "coder",
    "coderid",
    "judge",
    "worker",
    "workerid",
    "evaluator",
    "reviewer",
    "評価者",
    "評価者id",
    "評価者名",
    "評定者",
    "アノテーター",
    "アノテータ",
    "作業者",
    "回答者",
];
const TIME: &[&str] = &["time", "timestamp", "日時", "タイムスタンプ"];
const WORDING: &[&str] = &["questionwording"];
const OTHER_RATING: &[&str] = &["score", "value", "answer", "label", "スコア", "点数", "回答"];
const OTHER_DIALOGUE: &[&str] = &["file", "filename", "item", "itemid", "id", "ファイル"];

/// One row. What is not given is empty.
pub struct Given {
    pub line: usize,
    pub dialogue: String,
    pub speaker: String,
    pub turn: String,
    pub question: String,
    pub rating: String,
    pub rater: String,
    pub kind: String,
    pub seconds: String,
    pub time: String,
    pub wording: String,
}

pub fn read(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Given>> {
    let (text, ratings, dialogues) =
        (lines::cleaned(text), [RATING, OTHER_RATING].concat(), [DIALOGUE, OTHER_DIALOGUE].concat());
    let header =
        Header::find(&text, |header| header.has(&ratings) && header.has(&dialogues)).ok_or(Cause::NoRatingsHeader)?;
    // Here "participant" or "name" is as likely to be who rated as who was rated.
    let speakers = &SPEAKER[..SPEAKER.iter().position(|&name| name == "participant").unwrap_or(1)];
    let columns = [&dialogues, speakers, TURN, QUESTION, &ratings, RATER, &["answerkind"], &["seconds"], TIME, WORDING]
        .map(|names| header.column(names));
    let columns = columns.into_iter().collect::<Result<Vec<_>>>()?;
    let mut skipped: Vec<usize> =
        lines::numbered(&text).map(|(line, _)| line).take_while(|&line| line < header.row.line).collect();
    let mut rows: Vec<Given> = Vec::new();
    for row in header.body()? {
        let row = row?;
        let cell = |index: usize| {
            columns[index]
                .and_then(|column| row.cells.get(column))
                .map_or("", |cell| spreadsheet::unguarded(cell.trim()))
        };
        let [dialogue, speaker, turn, question, rating, rater, kind, seconds, time, wording] =
            std::array::from_fn(|index| cell(index).to_owned());
        let is_total = is_total(&dialogue);
        // "None" can be one of a choice's answers, and anything can be a note.
        let is_answer = fold(&rating) == "none" || (!is_blank(&rating) && ["choice", "note"].contains(&kind.as_str()));
        if is_total || (number::is_missing(&rating) && !is_answer) {
            skipped.extend((is_total || row.width == 1).then_some(row.line));
        } else if is_blank(&dialogue) {
            return Err(Cause::NoRatedDialogue.at_line(row.line));
        } else {
            rows.push(Given {
                line: row.line,
                dialogue,
                speaker,
                turn,
                question,
                rating,
                rater,
                kind,
                seconds,
                time,
                wording,
            });
        }
    }
    notices.extend(skipped.first().map(|&line| Notice::SkippedLines { count: skipped.len(), line }));
    Ok(rows)
}

pub fn questions(rows: &[Given]) -> Vec<String> {
    rows.iter().map(|row| &row.question).collect::<BTreeSet<_>>().into_iter().cloned().collect()
}

/// By id, then by the name of a dialogue's file, with or without its ending. `None` where several answer to a name.
fn positions(dialogues: &[Dialogue]) -> [HashMap<&str, Option<usize>>; 3] {
    let names: [fn(&str) -> &str; 3] =
        [|id| id, file_name, |id| file_name(id).rsplit_once('.').map_or(id, |(stem, _)| stem)];
    names.map(|name| {
        let mut found = HashMap::new();
        for (position, dialogue) in dialogues.iter().enumerate() {
            found.entry(name(&dialogue.id)).and_modify(|known| *known = None).or_insert(Some(position));
        }
        found
    })
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Replaces the dialogues' ratings. Speakers may go by their names in the files or by their new ones.
pub fn join(
    rows: &[Given],
    question: Option<&str>,
    dialogues: &mut [Dialogue],
    new_names: &HashMap<String, String>,
) -> Result<Vec<Notice>> {
    let known = questions(rows);
    let question = match question {
        Some(asked) => known.iter().find(|known| fold(known) == fold(asked)),
        None => known.first().filter(|_| known.len() == 1),
    };
    let question = question.ok_or_else(|| {
        if rows.is_empty() { Cause::NoRatings } else { Cause::WhichQuestion { known: known.join(", ") } }
    })?;
    let (positions, mut ratings, mut unmatched) = (positions(dialogues), vec![Vec::new(); dialogues.len()], Vec::new());
    let all_names: BTreeSet<&String> = new_names.values().collect();
    for row in rows.iter().filter(|row| row.question == *question) {
        let Some(found) = positions.iter().find_map(|by_name| by_name.get(row.dialogue.as_str())) else {
            unmatched.push(row.line);
            continue;
        };
        let position = found.ok_or_else(|| Cause::RepeatedDialogue { id: row.dialogue.clone() }.at_line(row.line))?;
        let speaker = new_names.get(&row.speaker).or_else(|| all_names.get(&row.speaker).copied());
        if speaker.is_none() && !row.speaker.is_empty() {
            return Err(Cause::UnknownSpeaker { name: row.speaker.clone() }.at_line(row.line));
        }
        ratings[position].extend(rating(row, &dialogues[position], speaker).map_err(|error| error.at_line(row.line))?);
    }
    if ratings.iter().all(Vec::is_empty) {
        return Err(Cause::NoRatedDialogue.at_line(rows[0].line));
    }
    for (dialogue, ratings) in dialogues.iter_mut().zip(ratings) {
        dialogue.ratings = ratings;
        dialogue.question = Some(question.clone()).filter(|name| !name.is_empty());
    }
    Ok(unmatched.first().map(|&line| Notice::UnmatchedRatings { count: unmatched.len(), line }).into_iter().collect())
}

fn rating(row: &Given, dialogue: &Dialogue, speaker: Option<&String>) -> Result<Option<Rating>> {
    let turn = number::optional(&row.turn)?.map(|number| {
        let index = (number as usize).checked_sub(1).filter(|_| number.fract() == 0.0);
        let fits = |&index: &usize| {
            dialogue.turns.get(index).is_some_and(|turn| speaker.is_none_or(|name| *name == turn.speaker))
        };
        index.filter(fits).ok_or(Cause::UnknownTurn { turn: row.turn.clone() })
    });
    let turn = turn.transpose()?;
    let speaker = turn.map(|turn| &dialogue.turns[turn].speaker).or(speaker).cloned();
    Ok(number::optional(&row.rating)?.map(|value| Rating { speaker, turn, value }))
}
