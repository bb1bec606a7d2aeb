//! What a request's text holds. It is read before any model is fetched, so that a bad request downloads nothing.

use std::rc::Rc;

use entrain_analysis::rerank::Case;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::{Message, messages};
use entrain_engine::select::Fitted;
use entrain_import as import;
use entrain_protocol::{PackedDialogues, Request, TrainingCorpus, request};

#[derive(Default)]
pub struct Input {
    pub dialogues: Vec<Rc<Dialogue>>,
    /// Where the dialogues are not their own corpus.
    pub corpus: Option<PackedDialogues>,
    pub cases: Vec<Rc<Case>>,
    /// Texts that are in no dialogue or case.
    pub loose_texts: Vec<String>,
    pub notices: Vec<Message>,
}

impl Input {
    pub fn read(request: &Request) -> Result<Input> {
        let mut input = Input::default();
        match request {
            Request::Score(request) => {
                input.dialogues = request.dialogues.to_vec();
                input.corpus.clone_from(&request.corpus);
            }
            Request::Marks(request) => {
                input.dialogues = request.dialogue.to_vec();
                input.corpus.clone_from(&request.corpus);
            }
            Request::Study(study) | Request::StudyFile(request::StudyFile { study, .. }) => {
                input.dialogues = study.dialogues.to_vec();
                study.design.check(&input.dialogues.iter().map(Rc::as_ref).collect::<Vec<_>>())?;
            }
            Request::ScoreText(request) => input.read_transcript(&request.text)?,
            Request::Summary(request) => input.dialogues = request.dialogue.to_vec(),
            Request::SummaryText(request) => input.read_transcript(&request.text)?,
            Request::TurnStyles(request) => input.loose_texts.clone_from(&request.texts),
            Request::Fit(request) if !Fitted::is_one(&request.text) => input.read_transcript(&request.text)?,
            Request::Train(request) => match &request.corpus {
                TrainingCorpus::Text(text) => input.read_transcript(text)?,
                TrainingCorpus::Dialogues(dialogues) => input.dialogues = dialogues.to_vec(),
            },
            Request::Measure(request) => input.cases.push(request.case.clone()),
            Request::Evaluate(request) => input.cases.clone_from(&request.cases),
            Request::Winners(request) => input.cases.clone_from(&request.cases),
            Request::Rerank(request) => {
                request.options.check()?;
                input.cases.push(Rc::new(import::read_case(&request.case, 1)?));
            }
            Request::Neighbours(request) => input.loose_texts.push(request.word.clone()),
            Request::WordMap(request) => input.loose_texts.push(request.words.clone()),
            Request::Flows(request) => input.loose_texts = vec![request.turn.clone(), request.partner.clone()],
            Request::Cosines(request) => input.loose_texts = vec![request.turn.clone(), request.partner.clone()],
            _ => {}
        }
        for text in input.texts() {
            import::check_turn_length(text)?;
        }
        Ok(input)
    }

    fn read_transcript(&mut self, text: &str) -> Result<()> {
        let transcript = import::read_transcript(text, "1")?;
        self.dialogues = transcript.dialogues.into_iter().map(Rc::new).collect();
        self.notices = messages(&transcript.notices);
        Ok(())
    }

    pub fn only_dialogue(&self) -> Result<&Dialogue> {
        Ok(self.dialogues.first().ok_or(Cause::NoTurns)?)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let turns = self.dialogues.iter().flat_map(|dialogue| dialogue.texts());
        let replies = self.cases.iter().flat_map(|case| case.texts());
        turns.chain(replies).chain(self.loose_texts.iter().map(String::as_str))
    }
}
