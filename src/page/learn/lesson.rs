//! The lessons in their order, each with its address, formula and source.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Entrainment,
    Style,
    Topic,
    Wmd,
    BertScore,
    Chance,
    Parrot,
}

const KANEZAKI: &str =
    "Kanezaki, Kawano, Yuguchi, Katsurai & Yoshino. エントレインメントスコアを用いた応答リランキングとその自動評価.";
const AKAMA: &str =
    "Akama, Watanabe, Yokoi, Kobayashi & Inui (2018). Unsupervised Learning of Style-sensitive Word Vectors. ACL.";
const BIBER: &str = "Biber (1988). Variation across Speech and Writing. Cambridge University Press.";
const KUSNER: &str = "Kusner, Sun, Kolkin & Weinberger (2015). From Word Embeddings to Document Distances. ICML.";
const ZHANG: &str =
    "Zhang, Kishore, Wu, Weinberger & Artzi (2020). BERTScore: Evaluating Text Generation with BERT. ICLR.";
const PHIPSON: &str = "Phipson & Smyth (2010). Permutation P-values Should Never Be Zero. \
    Statistical Applications in Genetics and Molecular Biology 9(1).";

impl Lesson {
    pub const FIRST: Lesson = Lesson::Entrainment;
    pub const ALL: [Lesson; 7] = [
        Lesson::Entrainment,
        Lesson::Style,
        Lesson::Topic,
        Lesson::Wmd,
        Lesson::BertScore,
        Lesson::Chance,
        Lesson::Parrot,
    ];

    /// What follows `#` in its address, and starts the ids of its wording.
    pub fn name(self) -> &'static str {
        match self {
            Lesson::Entrainment => "learn",
            Lesson::Style => "learn-style",
            Lesson::Topic => "learn-topic",
            Lesson::Wmd => "learn-wmd",
            Lesson::BertScore => "learn-bertscore",
            Lesson::Chance => "learn-chance",
            Lesson::Parrot => "learn-parrot",
        }
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&other| other > self)
    }

    pub fn formula(self) -> &'static str {
        match self {
            Lesson::Entrainment => "LID(t) = min { WMD(t, p) : p ∈ P₂(t) }\nscore = 100 (1 − LID / 1.5)",
            Lesson::Style => "style = σ(b + Σₖ (uₖ agreementₖ − vₖ gapₖ))",
            Lesson::Topic => "cos(u, v) = u·v / (‖u‖ ‖v‖)",
            Lesson::Wmd => "WMD = min Σᵢⱼ Tᵢⱼ ‖xᵢ − yⱼ‖\nTᵢⱼ ≥ 0,  Σⱼ Tᵢⱼ = aᵢ,  Σᵢ Tᵢⱼ = bⱼ",
            Lesson::BertScore => "P = meanᵢ maxⱼ cos(xᵢ, yⱼ)\nR = meanⱼ maxᵢ cos(xᵢ, yⱼ)\nF1 = 2PR / (P + R)",
            Lesson::Chance => "p = (1 + b) / (1 + m)",
            Lesson::Parrot => "dᵢ = |LIDᵢ − target|",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Lesson::Entrainment | Lesson::Parrot => KANEZAKI,
            Lesson::Style => BIBER,
            Lesson::Topic => AKAMA,
            Lesson::Wmd => KUSNER,
            Lesson::BertScore => ZHANG,
            Lesson::Chance => PHIPSON,
        }
    }
}
