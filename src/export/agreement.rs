//! Agreement as it is read, in the page and in the terminal.

use entrain_analysis::report::{Table, estimate, number, p_text, percent};
use entrain_core::language::{Language, Wording};
use entrain_rating::agree::alpha::Metric;
use entrain_rating::agree::merge::{Conflict, Rated};
use entrain_rating::agree::{Agreement, Disagreement, Habit, Remark};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::task::Kind;

use crate::section::Section;

/// With more different answers than this, a column for each is no help.
const COUNTED_VALUES: usize = 12;
const LISTED_ROWS: usize = 200;
const ITEM: Wording = Wording("Item", "項目");
const RATER: Wording = Wording("Rater", "評価者");
const QUESTION: Wording = Wording("Question", "質問");

pub fn metric_name(metric: Metric) -> Wording<'static> {
    match metric {
        Metric::Ordinal => Wording("ordinal", "順序尺度"),
        Metric::Interval => Wording("interval", "間隔尺度"),
        Metric::Nominal => Wording("nominal", "名義尺度"),
    }
}

pub fn explanation(remark: Remark) -> Wording<'static> {
    match remark {
        Remark::NoOverlap => Wording(
            "No overlap: no item was rated by two raters, so there is nothing to compare.",
            "重なりがありません。2 人以上が評価した項目がないため、比較できません。",
        ),
        Remark::Constant => Wording(
            "α is undefined: every shared rating is the same, so agreement cannot be told from chance.",
            "α は定義できません。比較できる評価がすべて同じ値で、一致と偶然を区別できないためです。",
        ),
        Remark::NearConstant => Wording(
            "Nearly all ratings are the same value. Chance alone would then agree, so α is low; see the raw agreement.",
            "評価がほぼ一つの値に集中しています。偶然でも一致するため α は低く出ます。単純一致率も見てください。",
        ),
    }
}

fn place(Item { dialogue, speaker, turn, .. }: &Item) -> String {
    let parts = [Some(dialogue.clone()), turn.map(|turn| format!("#{turn}")), speaker.clone()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// `quote` gives the words that an item is about, where they are known.
pub fn sections(agreement: &Agreement, language: Language, quote: impl Fn(&Item) -> Option<String>) -> Vec<Section> {
    let sections = [Some(summary(agreement, language)), duel(agreement, language), Some(habits(agreement, language))];
    let disputes = (!agreement.disagreements.is_empty()).then(|| disputes(agreement, language, quote));
    sections.into_iter().chain([disputes]).flatten().collect()
}

fn summary(agreement: &Agreement, language: Language) -> Section {
    let header = [
        Wording("Metric", "尺度"),
        Wording("α [95% interval]", "α [95% 区間]"),
        Wording("Raw agreement", "単純一致率"),
        Wording("Items rated twice or more", "2 人以上が評価した項目"),
        Wording("Raters", "評価者数"),
    ];
    let chosen = vec![
        metric_name(agreement.metric).get(language).to_owned(),
        match agreement.alpha {
            Some(_) => estimate(agreement.alpha, agreement.low.zip(agreement.high), 3),
            None => Wording("undefined", "定義できません").get(language).to_owned(),
        },
        agreement.raw_agreement.map_or_else(|| number(None, 0), percent),
        format!("{} / {}", agreement.items, agreement.items_rated),
        agreement.raters.to_string(),
    ];
    let others = agreement.alphas.iter().filter(|(metric, _)| **metric != agreement.metric).map(|(metric, &alpha)| {
        [metric_name(*metric).get(language), &number(alpha, 3), "", "", ""].map(str::to_owned).to_vec()
    });
    let usual = Wording(
        "1 is perfect agreement and 0 is chance. Krippendorff advises 0.8 or more, and 0.667 for tentative conclusions.",
        "1 は完全な一致、0 は偶然の水準です。Krippendorff は 0.8 以上、暫定的な結論でも 0.667 以上を勧めています。",
    );
    let texts = [Wording("Krippendorff's α", "Krippendorff の α"), agreement.remark.map_or(usual, explanation)];
    Section::new("alpha", texts, Table::new(&header, language, [chosen].into_iter().chain(others)), language)
}

fn duel(agreement: &Agreement, language: Language) -> Option<Section> {
    let duel = agreement.comparison.as_ref()?;
    let header = [
        Wording("Preferred", "選ばれた側"),
        Wording("Items", "項目数"),
        Wording("Win rate", "勝率"),
        Wording("p (sign test)", "p（符号検定）"),
    ];
    let side = |side: usize| {
        let p = if side == 0 { p_text(duel.p) } else { String::new() };
        vec![duel.systems[side].clone(), duel.wins[side].to_string(), percent(duel.win_rates[side]), p]
    };
    let ties = [Wording("neither", "引き分け").get(language), &duel.ties.to_string(), "", ""].map(str::to_owned);
    let texts = [
        Wording("A/B comparison", "A/B 比較"),
        Wording(
            "Each item goes to the side that more of its raters chose. The two-sided test leaves tied items out.",
            "各項目は、より多くの評価者が選んだ側の勝ちです。両側検定では引き分けの項目を除きます。",
        ),
    ];
    Some(Section::new(
        "duel",
        texts,
        Table::new(&header, language, [side(0), side(1), ties.to_vec()].into_iter()),
        language,
    ))
}

fn habits(agreement: &Agreement, language: Language) -> Section {
    let values = if agreement.values.len() <= COUNTED_VALUES { &agreement.values[..] } else { &[] };
    let header =
        [RATER, Wording("Ratings", "評価数"), Wording("Mean", "平均"), Wording("Median seconds", "秒（中央値）")];
    let header: Vec<Wording> = header.into_iter().chain(values.iter().map(|value| Wording(value, value))).collect();
    let row = |Habit { rater, ratings, mean, median_seconds, counts }: &Habit| {
        let figures = [rater.clone(), ratings.to_string(), number(*mean, 2), number(*median_seconds, 1)];
        figures.into_iter().chain(values.iter().map(|value| counts.get(value).unwrap_or(&0).to_string())).collect()
    };
    let texts = [
        Wording("Each rater", "評価者ごとの分布"),
        Wording("How often each rater gave each answer.", "各評価者がそれぞれの回答を選んだ回数です。"),
    ];
    Section::new("raters", texts, Table::new(&header, language, agreement.by_rater.iter().map(row)), language)
}

fn disputes(agreement: &Agreement, language: Language, quote: impl Fn(&Item) -> Option<String>) -> Section {
    let row = |Disagreement { item, ratings }: &Disagreement| {
        let ratings: Vec<_> = ratings.iter().map(|(rater, value)| format!("{rater}: {value}")).collect();
        vec![place(item), ratings.join(", "), quote(item).unwrap_or_else(|| number(None, 0))]
    };
    let header = [ITEM, Wording("Ratings", "評価"), Wording("Text", "発話")];
    let texts = [
        Wording("Largest disagreements", "不一致の大きい項目"),
        Wording("These often show what the instructions left open.", "説明の足りない点が見つかることがよくあります。"),
    ];
    Section::new(
        "disagreements",
        texts,
        Table::new(&header, language, agreement.disagreements.iter().map(row)),
        language,
    )
}

pub fn conflicts(conflicts: &[Conflict], language: Language) -> Option<Section> {
    let row = |Conflict(rows): &Conflict| {
        let given: Vec<_> = rows.iter().map(|row| format!("{} ({})", row.value, row.source)).collect();
        vec![place(&rows[0].item), rows[0].item.question.clone(), rows[0].rater.clone(), given.join(" → ")]
    };
    let header = [ITEM, QUESTION, RATER, Wording("Ratings", "評価")];
    let texts = [
        Wording("Conflicts", "食い違い"),
        Wording(
            "One rater gave one item different ratings. The last is used. Up to 200 are listed.",
            "同じ評価者が同じ項目に異なる評価を付けています。最後のものを使います。200 件まで表示します。",
        ),
    ];
    let table = Table::new(&header, language, conflicts.iter().take(LISTED_ROWS).map(row));
    (!conflicts.is_empty()).then(|| Section::new("conflicts", texts, table, language))
}

pub fn notes(rows: &[Rated], language: Language) -> Option<Section> {
    let notes = rows.iter().filter(|row| row.kind == Kind::Note).take(LISTED_ROWS);
    let row =
        |note: &Rated| vec![place(&note.item), note.item.question.clone(), note.rater.clone(), note.value.clone()];
    let table = Table::new(&[ITEM, QUESTION, RATER, Wording("Note", "メモ")], language, notes.map(row));
    let texts = [
        Wording("Notes", "メモ"),
        Wording(
            "Up to 200 are listed. The merged table has them all.",
            "200 件まで表示します。すべては統合した表にあります。",
        ),
    ];
    (!table.rows.is_empty()).then(|| Section::new("notes", texts, table, language))
}
