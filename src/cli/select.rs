//! `entrain select`.

use std::path::PathBuf;
use std::rc::Rc;

use entrain_analysis::select::{Answer, Cosine, Options, Question, Summary, SystemRow};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Error, Quantity, Result, check_ranges};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_engine::select::Fitted;
use entrain_engine::select::Selector;
use entrain_export::selection as records;
use entrain_import as import;
use entrain_models::vectors::Vectors;
use pollster::block_on;

use super::input::{self, Reader};
use super::output::{self, Format, number};
use super::{files, hub, models, progress};

#[derive(clap::Args)]
pub struct Arguments {
    /// Dialogues whose last turns to answer; - is standard input. With none, the fitted acts are listed
    #[arg(value_name = "DIALOGUE", conflicts_with = "evaluate")]
    dialogue: Option<PathBuf>,
    /// A corpus to fit on, with an `act` column if it has acts. May be repeated
    #[arg(long, value_name = "FILE", required_unless_present = "load")]
    examples: Vec<PathBuf>,
    /// A fitted model, in place of --examples
    #[arg(long, value_name = "FILE", conflicts_with_all = ["examples", "cosine", "half", "non_partners", "seed", "save"])]
    load: Option<PathBuf>,
    /// Writes the fitted model, which holds the examples' text
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Compares λ = 1, λ = 0 and each act's λ with the real replies of these dialogues
    #[arg(long, value_name = "FILE")]
    evaluate: Option<PathBuf>,
    /// The reply's act [default: the commonest after the last turn's]
    #[arg(long, requires = "dialogue")]
    act: Option<String>,
    /// From 0, entrainment alone, to 1, similarity alone [default: the act's own]
    #[arg(long, value_name = "X", requires = "dialogue")]
    lambda: Option<f64>,
    /// Ranks these replies by Entr, in place of the examples
    #[arg(long, value_name = "FILE", requires = "dialogue", conflicts_with = "lambda")]
    candidates: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    reader: Reader,
    /// What the cosine of two turns is taken of
    #[arg(long, value_enum, default_value_t, help_heading = "Method")]
    cosine: Cosine,
    /// With --cosine vectors: a pack or a vector file [default: the pack of the examples' language]
    #[arg(long, value_name = "PACK|FILE", help_heading = "Method")]
    vectors: Option<String>,
    /// Which half of the word vectors to use
    #[arg(long, value_enum, default_value_t, help_heading = "Method")]
    half: Half,
    /// How many speakers of other dialogues a partner is compared with
    #[arg(long, value_name = "N", default_value_t = Options::default().non_partners, help_heading = "Method")]
    non_partners: usize,
    /// Seeds the choice of non-partners
    #[arg(long, default_value_t = Options::default().seed, help_heading = "Method")]
    seed: u32,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { evaluate, act, lambda, format, reader, .. } = &arguments;
    check_ranges([(Quantity::Lambda, lambda.unwrap_or(0.0), 0.0, 1.0)])?;
    let asked = evaluate.as_ref().or(arguments.dialogue.as_ref());
    let dialogues = reader.dialogues(asked.as_slice())?;
    let read_candidates =
        |file: &PathBuf| import::read_replies(&reader.text(file)?).map_err(|error| error.in_file(input::name(file)));
    let candidates = arguments.candidates.as_ref().map(read_candidates).transpose()?.unwrap_or_default();
    let (selector, vectors) = selector(&arguments)?;
    for notice in selector.fitted.notices().iter() {
        output::warn(&say!(Locale::En, "source-examples"), &notice.into());
    }

    let Some(source) = asked.map(|file| input::name(file)) else {
        return print_acts(&selector.fitted.summary, *format);
    };
    if evaluate.is_some() {
        let evaluated = block_on(selector.evaluate(
            &dialogues,
            vectors.as_ref(),
            &progress::OnBar(&turn_bar("evaluating", &dialogues)),
        ));
        let (rows, notices) = evaluated.map_err(|error| error.in_file(&source))?;
        for notice in notices.iter() {
            output::warn(&source, &notice.into());
        }
        return print_evaluation(&rows, *format);
    }
    let mut csv = output::Csv::default();
    for dialogue in dialogues {
        let question = Question { dialogue, act: act.clone(), candidates: candidates.clone() };
        let answer =
            selector.answer(&question, vectors.as_ref()).map_err(|error| error.in_file(&source))?.ranked(*lambda);
        for notice in &answer.notices {
            output::warn(&format!("dialogue {}", answer.dialogue), notice);
        }
        output::print(&match format {
            Format::Jsonl => output::json_lines(&[&answer])?,
            Format::Csv => csv.text(records::answer(&answer)),
            Format::Table => answer_table(&answer),
        })?;
    }
    Ok(())
}

fn turn_bar(message: &str, dialogues: &[Dialogue]) -> indicatif::ProgressBar {
    progress::bar(message, dialogues.iter().map(|dialogue| dialogue.turns.len() as u64).sum())
}

fn selector(arguments: &Arguments) -> Result<(Selector, Option<Vectors>)> {
    let Arguments { examples, load, save, cosine, half, non_partners, seed, .. } = arguments;
    let vectors = |cosine: Cosine, language: Language| {
        (cosine == Cosine::Vectors)
            .then(|| models::load_vectors(arguments.vectors.as_deref().unwrap_or(language.code())))
            .transpose()
    };
    if let Some(file) = load {
        let open = || {
            let fitted = Fitted::read(&hub::read_model_file(file)?)?;
            let vectors = vectors(fitted.summary.options.cosine, fitted.summary.language)?;
            Ok((
                block_on(Selector::open(
                    Rc::new(fitted),
                    vectors.as_ref(),
                    &progress::OnBar(&progress::bar(&say!(Locale::En, "bar-indexing"), 0)),
                ))?,
                vectors,
            ))
        };
        return open().map_err(|error: Error| error.in_file(file.display()));
    }
    let mut inputs = examples.clone();
    inputs.extend(arguments.evaluate.iter().chain(&arguments.dialogue).chain(&arguments.candidates).cloned());
    inputs.extend(arguments.vectors.iter().map(PathBuf::from));
    save.iter().try_for_each(|out| files::check_output(out, &inputs))?;
    let dialogues = arguments.reader.dialogues(examples)?;
    let language = Language::recognise(dialogues.iter().flat_map(Dialogue::texts));
    let vectors = vectors(*cosine, language)?;
    let bar = turn_bar("fitting", &dialogues);
    let options = Options { cosine: *cosine, half: *half, non_partners: *non_partners, seed: *seed };
    let selector = block_on(Selector::fit(dialogues, options, language, vectors.as_ref(), &progress::OnBar(&bar)))?;
    save.iter().try_for_each(|out| files::write(out, &selector.fitted.to_bytes()?))?;
    Ok((selector, vectors))
}

fn figures<const N: usize>(values: [f64; N]) -> [String; N] {
    values.map(|value| number(Some(value)))
}

fn print_acts(Summary { acts, signature, .. }: &Summary, format: Format) -> Result<()> {
    let header = ["act", "examples", "R_ideal", "λ", ""].map(str::to_owned).to_vec();
    let lines = acts.iter().map(|fit| {
        let remark = if fit.pooled { "pooled" } else { "" };
        [&[fit.act.clone(), fit.examples.to_string()][..], &figures([fit.r_ideal, fit.lambda]), &[remark.to_owned()]]
            .concat()
    });
    output::print(&match format {
        Format::Jsonl => {
            output::json_lines(&acts.iter().map(|fit| output::Signed { row: fit, signature }).collect::<Vec<_>>())?
        }
        Format::Csv => output::Csv::default().text(records::acts(acts, signature)),
        Format::Table => {
            format!(
                "{}{signature}\n",
                output::table(&say!(Locale::En, "table-fitted-acts"), [header].into_iter().chain(lines))
            )
        }
    })
}

fn print_evaluation(rows: &[SystemRow], format: Format) -> Result<()> {
    let overall = rows.iter().map(|SystemRow { system, figures: all, .. }| {
        [&[(*system).to_owned()][..], &figures([all.mse, all.cos, all.entr])].concat()
    });
    let header = ["system", "mse", "cos", "entr"].map(str::to_owned).to_vec();
    let by_act = rows[2].acts.iter().enumerate().map(|(index, own)| {
        let systems =
            rows.iter().map(|row| &row.acts[index].figures).map(|act| figures([act.mse, act.cos, act.entr]).join(" "));
        [own.act.clone(), own.figures.cases.to_string()]
            .into_iter()
            .chain(figures([own.r_ideal, own.lambda]))
            .chain(systems)
            .collect()
    });
    let act_header =
        ["act", "cases", "R_ideal", "λ", "similarity", "entrainment", "per_act"].map(str::to_owned).to_vec();
    output::print(&match format {
        Format::Jsonl => output::json_lines(rows)?,
        Format::Csv => output::Csv::default().text(rows.iter().flat_map(records::system)),
        Format::Table => format!(
            "{}{}{}\n",
            output::table(&format!("{} replies", rows[0].figures.cases), [header].into_iter().chain(overall)),
            output::table(&say!(Locale::En, "table-by-act"), [act_header].into_iter().chain(by_act)),
            rows[0].signature
        ),
    })
}

fn answer_table(
    Answer { dialogue, query_act, next_acts, act, act_estimated, lambda, r_ideal, ranking, signature, .. }: &Answer,
) -> String {
    let choice = match act_estimated {
        true => {
            let percent = format!("{:.0}", 100.0 * next_acts[0].1);
            say!(Locale::En, "table-estimated-act", act = act.as_str(), before = query_act.as_str(), percent = percent)
        }
        false if act.is_empty() => String::new(),
        false => format!(", act {act}"),
    };
    let title = format!("dialogue {dialogue}{choice}, λ {lambda:.3}, R_ideal {r_ideal:.3}");
    let header = ["rank", "score", "cos", "entr", "R", ""].map(str::to_owned).to_vec();
    let lines = ranking.iter().zip(1..).map(|(reply, rank): (_, usize)| {
        let numbers = [Some(reply.score), reply.similarity, Some(reply.entrainment), Some(reply.r)].map(number);
        [&[rank.to_string()][..], &numbers, std::slice::from_ref(&reply.text)].concat()
    });
    format!("{}{signature}\n\n", output::table(&title, [header].into_iter().chain(lines)))
}
