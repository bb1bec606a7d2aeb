//! A methods paragraph, made from a study's signature.

use entrain_analysis::study::Study;
use entrain_core::language::{Language, Wording};
use entrain_core::stats::RESAMPLES;

/// Each is said if the signature has every field that it names.
const SCORING: [Wording; 8] = [
    Wording("Entrainment was measured with Entrain {entrain}.", "エントレインメントは Entrain {entrain} で測定した。"),
    Wording(
        "Local measures compared each turn with {window} partner turn(s), and the others with up to {history} earlier ones.",
        "局所的な指標では各発話を相手の {window} 発話と、その他の指標では最大 {history} 件の先行発話と比較した。",
    ),
    Wording(
        "Text was NFKC-normalised and split into words by {splitter}.",
        "テキストは NFKC で正規化し、{splitter} で単語に分割した。",
    ),
    Wording(
        "The word vectors were {vectors} (halves used: {half}).",
        "単語ベクトルには {vectors} を用いた（使用した部分：{half}）。",
    ),
    Wording(
        "BERTScore ({bertscore}; idf: {idf}; not rescaled) was taken at layer {layer} of {model}.",
        "BERTScore（{bertscore}、idf：{idf}、再スケールなし）は {model} の第 {layer} 層で求めた。",
    ),
    Wording(
        "The frequent words were the corpus’s 25 commonest ({frequent}).",
        "頻出語はコーパスの上位 25 語とした（{frequent}）。",
    ),
    Wording("The function-word lists were {function_words}.", "機能語リストには {function_words} を用いた。"),
    Wording("Turns without a defined score were left out of the means.", "スコアが定義できない発話は平均から除いた。"),
];
const SWAP: Wording = Wording(
    "Chance levels came from {draws} draws (seed {seed}) in which each partner turn was replaced by one of like length from another dialogue.",
    "偶然の水準は、相手の各発話を別の対話の同程度の長さの発話に置き換える {draws} 回の抽出（シード {seed}）から求めた。",
);
const SHUFFLE: Wording = Wording(
    "Chance levels came from {draws} draws (seed {seed}) in which the partner’s turns were shuffled within the dialogue.",
    "偶然の水準は、相手の発話を同じ対話の中で並べ替える {draws} 回の抽出（シード {seed}）から求めた。",
);
const TESTS: Wording = Wording(
    "Each speaker was tested by a one-sided permutation test with the Benjamini–Hochberg correction, and the corpus by a sign-flip test over dialogues.",
    "話者ごとには片側の並べ替え検定（Benjamini–Hochberg 法で補正）を、コーパス全体には対話を単位とする符号反転検定を行った。",
);
const RATINGS: Wording = Wording(
    "Ratings were averaged over raters and related to the scores by Spearman’s ρ, also partial on the turn count, with 95% intervals from {resamples} resamples of the dialogues (seed {seed}).",
    "評定は評定者間で平均し、スコアとのスピアマンの ρ と、発話数を統制した偏相関を求めた。95% 区間は対話の {resamples} 回の再抽出（シード {seed}）による。",
);
const BLEND: Wording = Wording(
    "Each measure was blended with a judge’s score per turn; the weight α was swept in steps of 0.05 and cross-validated by dialogue (10 × 5 folds).",
    "各指標は発話ごとに LLM 評価と重み付きで足し合わせ、重み α を 0.05 刻みで変えて、対話単位の交差検証（5 分割 × 10 回）を行った。",
);
const CONDITIONS: Wording = Wording(
    "Conditions were compared by the Kruskal–Wallis test.",
    "条件間の比較にはクラスカル・ウォリス検定を用いた。",
);

pub fn paragraph(study: &Study, language: Language) -> String {
    let resamples = RESAMPLES.to_string();
    let value = |key: &str| {
        study
            .signature
            .fields()
            .find_map(|field| field.strip_prefix(key)?.strip_prefix(':'))
            .or((key == "resamples").then_some(&resamples))
    };
    let filled = |sentence: Wording| {
        let mut parts = sentence.get(language).split('{');
        let start = parts.next()?.to_owned();
        parts.try_fold(start, |text, part| {
            part.split_once('}').and_then(|(key, after)| Some(text + value(key)? + after))
        })
    };
    let has_blend = study.ratings.iter().flat_map(|ratings| &ratings.correlations).any(|row| row.sweep.is_some());
    let analyses = [
        (SWAP, value("chance") == Some("swap")),
        (SHUFFLE, value("chance") == Some("shuffle")),
        (TESTS, value("chance").is_some()),
        (RATINGS, study.ratings.is_some()),
        (BLEND, has_blend),
        (CONDITIONS, !study.conditions.is_empty()),
    ];
    let done = analyses.into_iter().filter_map(|(sentence, was_done)| was_done.then_some(sentence));
    let mut sentences: Vec<String> = SCORING.into_iter().chain(done).filter_map(filled).collect();
    let (Study { dialogues, turns, .. }, measures) =
        (study, study.measures.iter().map(|measure| measure.id()).collect::<Vec<_>>().join(", "));
    let english = format!("The measures were {measures}, over {dialogues} dialogue(s) of {turns} turns in all.");
    let japanese = format!("対象は {dialogues} 対話（計 {turns} 発話）、指標は {measures} である。");
    sentences.insert(1, Wording(&english, &japanese).get(language).to_owned());
    sentences.join(Wording(" ", "").get(language))
}
