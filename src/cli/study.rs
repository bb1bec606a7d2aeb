//! `entrain study`.

use std::path::PathBuf;

use entrain_analysis::report::Report;
use entrain_analysis::study::{Design, Study};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, DeviceFault, Error, Result};
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_export::chart::Chart;
use entrain_export::chart::timeline::{points_of, timeline};
use entrain_export::study::{SCORE_FILES, file, file_names, findings, score_file, sections};
use resvg::{tiny_skia, usvg};

use super::design::DesignArguments;
use super::files::ResultsFolder;
use super::input::Inputs;
use super::output;
use super::scoring::Scoring;

/// Pixels for each of a drawing's own, which is enough for print.
const PNG_SCALE: f32 = 4.0;
/// A larger corpus gets no timelines of single dialogues.
const DRAWN_DIALOGUES: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for the tables, figures, report and methods paragraph
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// The language that they are written in
    #[arg(long, value_enum, default_value = "en")]
    report_language: Locale,
    /// The column that is the axis of time, or file, or folder [default: a turn's place in its dialogue]
    #[arg(long, value_name = "COLUMN")]
    time: Option<String>,
    /// Studies the raw scores. Without this or --chance, a swap is used, or a shuffle for fewer than five dialogues
    #[arg(long, conflicts_with = "chance")]
    no_chance: bool,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    questions: DesignArguments,
    #[command(flatten)]
    scoring: Scoring,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { out, report_language: locale, time, no_chance, inputs, questions, scoring } = arguments;
    let chosen_settings = scoring.settings(&inputs)?;
    let loaded = inputs.read()?;
    loaded.check_labels()?;
    let dialogues: Vec<&Dialogue> = loaded.dialogues.iter().collect();
    let design = Design { time, is_raw: no_chance, ..questions.design() };
    design.check(&dialogues)?;
    let settings = design.settings(&chosen_settings, &dialogues);

    let mut sources = scoring.paths();
    sources.extend(loaded.corpus.files.iter().chain(&loaded.corpus.ratings).map(|file| PathBuf::from(&file.name)));
    let mut folder = ResultsFolder::open(&out, &sources)?;
    let reports = scoring.reports(&settings, &inputs, &loaded)?;
    let study = Study::new(&dialogues, &reports, &settings, &design)?;
    for name in file_names(&study) {
        let is_of_scores = SCORE_FILES.contains(&name);
        let text = if is_of_scores { score_file(name, &reports, &study.measures) } else { file(name, &study, locale) };
        folder.write(name, text.as_bytes())?;
    }
    let fonts = fonts();
    let signature = study.signatures();
    for (name, chart) in figures(&study, &reports, locale) {
        let svg = chart.svg(&signature);
        folder.write(&format!("figures/{name}.png"), &png(&svg, &fonts)?)?;
        folder.write(&format!("figures/{name}.svg"), svg.as_bytes())?;
    }
    folder.finish()?;

    // Last, because a closed pipe ends the program.
    let mut text = String::new();
    for line in findings::text(&study, locale) {
        text += &(output::printable(&line) + "\n");
    }
    text.push('\n');
    text.extend(sections::main(&study, locale).iter().map(output::section));
    if let Some(ratings) = &study.ratings {
        text += &output::section(&sections::ratings(ratings, locale));
    }
    output::print(&text)?;
    output::tell(say!(Locale::En, "wrote", path = out.join("report.html").display().to_string()));
    loaded.check_whole()
}

/// Each with a name for its file.
fn figures(study: &Study, reports: &[Report], locale: Locale) -> Vec<(String, Chart)> {
    let mut figures: Vec<_> = sections::all(study, locale).into_iter().flat_map(|section| section.charts).collect();
    if reports.len() > DRAWN_DIALOGUES {
        return figures;
    }
    for (report, number) in reports.iter().zip(1..) {
        let names: Vec<String> = report.speakers.iter().map(|row| row.speaker.clone()).collect();
        for &measure in &study.measures {
            let points = points_of(measure, &report.turns, &names);
            figures.push((format!("dialogue-{number}-{measure}"), timeline(measure, &points, &names, locale)));
        }
    }
    figures
}

fn fonts() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_system_fonts();
    let families = fonts.faces().filter_map(|face| Some(face.families.first()?.0.clone()));
    match families.min_by_key(|family| (!family.contains("Sans") || family.contains("Mono"), family.clone())) {
        Some(family) => fonts.set_sans_serif_family(family),
        None => output::warn_that(say!(Locale::En, "no-font")),
    }
    options
}

fn png(svg: &str, options: &usvg::Options) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, options).map_err(Cause::device)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|pixels| (pixels * PNG_SCALE) as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or_else(|| Error::from(DeviceFault::FigureTooLarge))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE), &mut pixels.as_mut());
    pixels.encode_png().map_err(Cause::device)
}
