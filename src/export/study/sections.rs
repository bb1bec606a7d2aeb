//! A study as it is read.

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::report::{Table, estimate, number, p_text};
use entrain_analysis::study::Study;
use entrain_analysis::study::conditions::{Comparison, Group};
use entrain_analysis::study::correlate::{Correlation, Ratings};
use entrain_core::language::{Language, Wording};

use crate::section::Section;
use crate::study::charts;

const MEASURE: Wording = Wording("Measure", "指標");
const CHANCE: Wording = Wording("By chance", "偶然の水準");

pub fn all(study: &Study, language: Language) -> Vec<Section> {
    let mut corpus = corpus(&study.corpus, language);
    corpus.charts = study
        .curves
        .iter()
        .map(|curve| (format!("{}-by-turn", curve.measure), charts::curve(curve, language)))
        .collect();
    let ratings = study.ratings.as_ref().map(|found| ratings(found, language));
    ratings
        .into_iter()
        .chain([corpus])
        .chain((!study.conditions.is_empty()).then(|| conditions(&study.conditions, language)))
        .collect()
}

pub fn ratings(Ratings { per_turn, correlations, .. }: &Ratings, language: Language) -> Section {
    let header = [
        MEASURE,
        Wording("n", "n"),
        Wording("Left out", "除外"),
        Wording("ρ", "ρ"),
        Wording("ρ of the turn count", "発話数の ρ"),
        Wording("ρ given the turn count", "発話数を統制した ρ"),
        Wording("Best α", "最良の α"),
        Wording("Cross-validated ρ", "交差検証の ρ"),
    ];
    let line = |row: &Correlation| {
        vec![
            row.measure.clone(),
            row.n.to_string(),
            row.left_out.to_string(),
            estimate(row.rho, row.low.zip(row.high), 2),
            number(row.rho_turns, 2),
            estimate(row.rho_partial, row.partial_low.zip(row.partial_high), 2),
            number(row.sweep.as_ref().map(|sweep| sweep.alpha), 2),
            number(row.sweep.as_ref().and_then(|sweep| sweep.rho_cv), 2),
        ]
    };
    let lead = match per_turn {
        true => Wording(
            "Spearman’s ρ over rated turns, with 95% intervals from resampling dialogues. A turn’s count is its number. For a distance, closer is a negative ρ.",
            "評定のある発話についてのスピアマンの ρ と、対話の再抽出による 95% 区間です。発話数には発話の番号を使います。距離の指標では、ρ が負なら近いほど高評価です。",
        ),
        false => Wording(
            "Spearman’s ρ, with 95% intervals from resampling dialogues. Longer dialogues often score and rate higher, so look at ρ given the turn count. For a distance, closer is a negative ρ.",
            "スピアマンの ρ と、対話の再抽出による 95% 区間です。長い対話はスコアも評定も高くなりやすいため、発話数を統制した ρ も確認してください。距離の指標では、ρ が負なら近いほど高評価です。",
        ),
    };
    let table = Table::new(&header, language, correlations.iter().map(line));
    let mut section = Section::new("ratings", [Wording("Against the ratings", "評定との相関"), lead], table, language);
    section.charts.push(("correlations".to_owned(), charts::correlations(correlations, language)));
    section.charts.extend(charts::sweep(correlations, language).map(|chart| ("alpha".to_owned(), chart)));
    let spread = |row: &Correlation| (format!("{}-by-rating", row.measure), charts::by_rating(row, language));
    section.charts.extend(correlations.iter().filter(|row| row.n > 0).map(spread));
    section
}

pub fn corpus(rows: &[CorpusRow], language: Language) -> Section {
    let header = [
        MEASURE,
        Wording("Speaker", "話者"),
        Wording("Dialogues", "対話数"),
        Wording("Mean", "平均"),
        CHANCE,
        Wording("p", "p"),
        Wording("Verdict", "判定"),
        Wording("Closer on their own", "単独でも近い話者"),
        Wording("Trend (by chance), p", "傾き（偶然）、p"),
        Wording("Lead over partner, p", "相手との差、p"),
    ];
    let line = |row: &CorpusRow| {
        let with_p = |text: String, p: Option<f64>| p.map_or(text.clone(), |p| format!("{text}, {}", p_text(Some(p))));
        let trend = row
            .trend
            .map_or(number(None, 0), |trend| format!("{} ({})", number(Some(trend), 4), number(row.trend_chance, 4)));
        vec![
            row.measure.to_string(),
            row.speaker.clone().unwrap_or_else(|| Wording("all", "全員").get(language).to_owned()),
            row.dialogues.to_string(),
            number(Some(row.score), 3),
            number(row.chance, 3),
            p_text(row.p),
            row.verdict.map_or(number(None, 0), |verdict| verdict.wording().get(language).to_owned()),
            if row.tested == 0 { number(None, 0) } else { format!("{} / {}", row.closer, row.tested) },
            with_p(trend, row.trend_p),
            with_p(number(row.lead, 3), row.lead_p),
        ]
    };
    let words = match rows.iter().any(|row| row.chance.is_some()) {
        true => [
            Wording("Against chance", "偶然の水準との比較"),
            Wording(
                "The verdict is for the corpus, with dialogues as the units. The trend is the change with each turn. A speaker with a positive lead adapts more than their partner.",
                "判定は、対話を単位としたコーパス全体のものです。傾きは 1 発話あたりの変化です。相手との差が正なら、その話者のほうが相手に合わせています。",
            ),
        ],
        false => [
            Wording("Means", "平均"),
            Wording(
                "Unrelated texts do not score 0, and some scores rise with length alone. A chance level shows what these means are worth.",
                "無関係な文でもスコアは 0 にならず、長さだけで上がる指標もあります。偶然の水準と比べると、この平均の意味がわかります。",
            ),
        ],
    };
    Section::new("corpus", words, Table::new(&header, language, rows.iter().map(line)), language)
}

fn conditions(comparisons: &[Comparison], language: Language) -> Section {
    let header = [
        MEASURE,
        Wording("Condition", "条件"),
        Wording("n", "n"),
        Wording("Mean", "平均"),
        CHANCE,
        Wording("Mean turns", "平均発話数"),
        Wording("p", "p"),
    ];
    let line = |comparison: &Comparison, group: &Group| {
        vec![
            comparison.measure.to_string(),
            group.condition.clone(),
            group.n.to_string(),
            estimate(Some(group.mean), group.interval.map(Into::into), 3),
            number(group.chance, 3),
            number(Some(group.mean_turns), 1),
            p_text(comparison.p),
        ]
    };
    let lines =
        comparisons.iter().flat_map(|comparison| comparison.groups.iter().map(move |group| line(comparison, group)));
    let lead = Wording(
        "Means of the dialogues, with 95% bootstrap intervals. p is the Kruskal–Wallis test’s for all of a measure’s conditions, which takes the dialogues as independent.",
        "対話ごとの値の平均と、ブートストラップによる 95% 区間です。p はその指標の全条件に対するクラスカル・ウォリス検定の値で、対話どうしの独立を仮定します。",
    );
    let mut section = Section::new(
        "conditions",
        [Wording("By condition", "条件の比較"), lead],
        Table::new(&header, language, lines),
        language,
    );
    section.charts = comparisons
        .iter()
        .map(|found| (format!("{}-by-condition", found.measure), charts::conditions(found, language)))
        .collect();
    section
}
