//! `entrain study`.

use std::path::PathBuf;

use entrain_analysis::report::Report;
use entrain_analysis::study::Study;
use entrain_core::error::{Cause, DeviceFault, Error, Result};
use entrain_core::locale::Locale;
use entrain_export::chart::timeline::timeline;
use entrain_export::study::{file, file_names};
use resvg::{tiny_skia, usvg};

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
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    scoring: Scoring,
}

pub fn run(Arguments { out, report_language: locale, inputs, scoring }: Arguments) -> Result<()> {
    let (settings, loaded) = (scoring.settings(&inputs)?, inputs.read()?);
    loaded.check_labels()?;
    let mut sources = scoring.paths();
    sources.extend(loaded.corpus.files.iter().chain(&loaded.corpus.ratings).map(|file| PathBuf::from(&file.name)));
    let mut folder = ResultsFolder::open(&out, &sources)?;
    let reports = scoring.reports(&settings, &inputs, &loaded)?;
    let study = Study::new(&loaded.dialogues, &reports, &settings)?;
    for name in file_names(&study) {
        folder.write(name, file(name, &study, &reports, locale).as_bytes())?;
    }

    let sections = entrain_export::study::sections::all(&study, locale);
    let tables: String = sections.iter().map(output::section).collect();
    let timelines = |(Report { turns, speakers }, number): (&Report, usize)| {
        let names: Vec<String> = speakers.iter().map(|row| row.speaker.clone()).collect();
        study
            .measures
            .iter()
            .map(|&measure| (format!("dialogue-{number}-{measure}"), timeline(measure, turns, &names, locale)))
            .collect::<Vec<_>>()
    };
    let drawn = reports.iter().zip(1..).filter(|_| reports.len() <= DRAWN_DIALOGUES).flat_map(timelines);
    let fonts = fonts();
    for (name, chart) in sections.into_iter().flat_map(|section| section.charts).chain(drawn) {
        let svg = chart.svg(&study.signature);
        for (ending, content) in [("png", png(&svg, &fonts)?), ("svg", svg.into_bytes())] {
            folder.write(&format!("figures/{name}.{ending}"), &content)?;
        }
    }
    folder.finish()?;
    // Last, because a closed pipe ends the program.
    output::print(&tables)?;
    output::tell(format_args!("wrote {}", out.join("report.html").display()));
    loaded.check_whole()
}

fn fonts() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_system_fonts();
    let families = fonts.faces().filter_map(|face| Some(face.families.first()?.0.clone()));
    match families.min_by_key(|family| (!family.contains("Sans") || family.contains("Mono"), family.clone())) {
        Some(family) => fonts.set_sans_serif_family(family),
        None => output::tell("warning: no font is installed, so the PNG figures have no text; the SVG ones are whole"),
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
