//! A file for each measure. The page, the exports and the help all follow from the list below.

use serde::{Deserialize, Serialize};

use super::Definition;

/// A file's name is its measure's id.
macro_rules! register {
    ($($variant:ident: $file:ident,)*) => {
        $(mod $file;)*

        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        pub enum Measure {
            $($variant,)*
        }

        impl Measure {
            pub const ALL: &[Measure] = &[$(Measure::$variant,)*];

            pub fn id(self) -> &'static str {
                [$(stringify!($file),)*][self as usize]
            }

            pub fn definition(self) -> &'static Definition {
                [$(&$file::DEFINITION,)*][self as usize]
            }
        }
    };
}

register! {
    SimVec: sim_vec,
    LidWmd: lid_wmd,
    LidWmdForward: lid_wmd_forward,
    SimWmd: sim_wmd,
    SimWmdCat: sim_wmd_cat,
    LidBert: lid_bert,
    LidBertForward: lid_bert_forward,
    SimBert: sim_bert,
    SimBertCat: sim_bert_cat,
    WordFreq: word_freq,
    Ngram1: ngram_1,
    Ngram2: ngram_2,
    Lsm: lsm,
    Coordination: coordination,
    SharedExpressions: shared_expressions,
    SimStyle: sim_style,
    Pos2: pos_2,
    Pos3: pos_3,
}
