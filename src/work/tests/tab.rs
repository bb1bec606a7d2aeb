//! A tab without a browser: a workspace, a store, and the real readers in the worker's place.

use std::cell::Cell;
use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;
use entrain_import::CorpusReader;
use entrain_rating::project::Project;

use crate::corpus::{self, Layout, ReadRequest, Score, SourceFile, Sources, intake, ratings};
use crate::project::ProjectFile;
use crate::{Area, Header, Piece, Records, Stamps, Workspace, listing};

thread_local! {
    static TICKS: Cell<usize> = const { Cell::new(0) };
}

fn tick() -> String {
    TICKS.set(TICKS.get() + 1);
    format!("{:08}", TICKS.get())
}

pub const STAMPS: Stamps = Stamps { now: tick, new_id: tick };

pub struct Tab {
    pub workspace: Workspace,
    pub store: Records,
    pub is_store_full: bool,
}

impl Tab {
    pub fn new() -> Self {
        Tab::on(Records::new())
    }

    /// The next visit to a browser that holds `store`.
    pub fn on(store: Records) -> Self {
        let headers = listing::headers(&store);
        let mut pieces: Vec<Piece> = Vec::new();
        for header in listing::to_resume(&headers) {
            if pieces.iter().all(|piece| piece.area != header.area) {
                let piece = Piece::from_records(header, &store);
                pollster::block_on(corpus::steps::parse_stored(&piece, async || {})).unwrap();
                pieces.push(piece);
            }
        }
        Tab { workspace: Workspace::new(STAMPS, pieces), store, is_store_full: false }
    }

    /// Makes a change, and then does what the page would: reads what is to be read, and stores.
    pub fn change(&mut self, change: impl FnOnce(&mut Workspace)) {
        change(&mut self.workspace);
        let mut asked = None;
        while let Some(sources) = self.workspace.get(corpus::OFFERED).as_ref().clone()
            && asked.as_ref() != Some(&sources)
        {
            let json = serde_json::to_string(&read(&sources.request())).unwrap();
            let parsed = pollster::block_on(corpus::steps::parse_corpus(&json, async || {})).unwrap();
            intake::accept(&mut self.workspace, parsed, &json);
            asked = Some(sources);
        }
        if let Some(request) = self.workspace.piece(Area::Corpus).and_then(ratings::request) {
            ratings::accept(&mut self.workspace, &read(&request));
        }
        let writes = self.workspace.journal.send();
        if !self.is_store_full {
            self.store = self.records();
        }
        self.workspace.journal.settle(&writes, !self.is_store_full);
    }

    fn records(&self) -> Records {
        let mut records = self.store.clone();
        self.workspace.journal.apply_to(&mut records);
        records
    }

    pub fn paste(&mut self, text: &str) {
        self.change(|workspace| {
            intake::type_in_box(workspace, text.to_owned());
            intake::submit_box(workspace);
        });
    }

    pub fn open(&mut self, files: &[(&str, &str)]) {
        let files = files.iter().map(|(path, text)| SourceFile::of_text(path, text)).collect();
        self.change(|workspace| intake::offer(workspace, Sources::of(files)));
    }

    pub fn reshape(&mut self, change: impl FnOnce(&mut corpus::Shape)) {
        self.change(|workspace| workspace.update(corpus::SHAPE, change));
    }

    pub fn edit(&mut self, place: usize, turn: usize, text: &str) {
        self.change(|workspace| corpus::edit(workspace, &Layout::of(workspace), place, turn, text));
    }

    pub fn judge(&mut self, place: usize, turn: usize, base: f64) {
        let scores = vec![(place, turn, Score { base: Some(base), judged: None })];
        self.change(|workspace| corpus::add_scores(workspace, &Layout::of(workspace), scores));
    }

    pub fn add_ratings(&mut self, table: &str) {
        self.change(|workspace| ratings::add(workspace, SourceFile::of_text("ratings.csv", table)));
    }

    pub fn dialogues(&self) -> Vec<Rc<Dialogue>> {
        self.workspace.piece(Area::Corpus).map(|piece| Layout::of_piece(piece).shown(piece)).unwrap_or_default()
    }

    /// Each turn of each dialogue as `speaker: text`.
    pub fn lines(&self) -> Vec<String> {
        let dialogues = self.dialogues();
        let turns = dialogues.iter().flat_map(|dialogue| &dialogue.turns);
        turns.map(|turn| format!("{}: {}", turn.speaker, turn.text)).collect()
    }

    pub fn bases(&self) -> Vec<Option<f64>> {
        self.dialogues().iter().flat_map(|dialogue| &dialogue.turns).map(|turn| turn.base).collect()
    }

    pub fn headers(&self) -> Vec<Header> {
        listing::headers(&self.records())
    }

    pub fn earlier(&self) -> Vec<Piece> {
        let records = self.records();
        let listed = listing::earlier(&listing::headers(&records), &self.workspace.headers());
        listed.iter().map(|header| Piece::from_records(header, &records)).collect()
    }

    pub fn delete(&mut self, piece: &Piece) {
        let records = self.records();
        for header in listing::headers(&records) {
            if listing::is_same_work(&header, &piece.header()) {
                self.change(|workspace| workspace.delete(&Piece::from_records(&header, &records)));
            }
        }
    }

    pub fn save_project(&self) -> String {
        ProjectFile::new(Project::default(), &self.workspace, self.earlier()).to_json().unwrap()
    }

    pub fn open_project(&mut self, json: &str) {
        let project = ProjectFile::read(json).unwrap();
        let stored = self.headers();
        self.change(|workspace| project.restore(workspace, &stored));
    }
}

fn read(request: &ReadRequest) -> Corpus {
    let text_of = |file: &SourceFile| Ok(file.text.as_deref().unwrap_or_default().to_owned());
    let mut reader = CorpusReader::new(request.options.clone());
    for file in &request.files {
        reader.add_text(&file.path, text_of(file));
    }
    if let Some(file) = &request.ratings {
        reader.add_ratings(&file.path, text_of(file));
    }
    let (corpus, dialogues) = reader.finish();
    Corpus { dialogues: dialogues.into_iter().map(Rc::new).collect(), ..corpus }
}
