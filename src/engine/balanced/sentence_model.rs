//! A pack's BERT with all its layers. The last ones were trained to give a sentence's meaning.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use entrain_analysis::measure::Reason;
use entrain_core::error::Result;
use entrain_core::language::Language;
use entrain_core::linear;
use entrain_core::normalise::is_blank;
use entrain_core::progress::Progress;
use entrain_models::bert::Tokens;
use entrain_neural::bert::Bert;

use super::information::Information;
use super::meaning::Stock;
use crate::Encoder;

/// Of a longer text, this many tokens are read: half from its start and half from its end.
const MOST_TOKENS: usize = 128;

pub struct SentenceModel {
    pub encoder: Rc<Encoder>,
    pub language: Language,
    information: Information,
    pub(super) stock: Stock,
}

/// A text as the model reads it.
pub struct Sentence {
    /// The special token at each end is among them.
    pub tokens: Vec<Token>,
    /// The mean of the tokens' vectors, at unit length.
    pub meaning: Vec<f32>,
}

pub struct Token {
    pub id: u32,
    /// Bytes of the text. Empty for a special token.
    pub range: Range<usize>,
    pub information: f32,
    /// At unit length.
    pub vector: Vec<f32>,
    /// The vector less the text's mean, at unit length: the word, apart from what the whole text is about.
    pub own_part: Vec<f32>,
}

/// Encoding the stock replies is a short part of loading, which reports no progress of its own.
struct Unwatched;

impl Progress for Unwatched {
    async fn advance(&self, _turns: usize) -> Result<()> {
        Ok(())
    }
}

impl SentenceModel {
    pub async fn new(bert: Bert, language: Language) -> Result<Self> {
        let replies = match language {
            Language::En => include_str!("stock-replies.en.txt"),
            Language::Ja => include_str!("stock-replies.ja.txt"),
        };
        let mut model = SentenceModel {
            encoder: Rc::new(Encoder::new(Arc::new(bert))),
            language,
            information: Information::new(language),
            stock: Stock::default(),
        };
        let texts: Vec<&str> = replies.lines().collect();
        let sentences = model.read(&texts, &Unwatched).await?;
        model.stock = Stock::new(sentences.into_iter().flatten().map(|sentence| sentence.meaning).collect());
        Ok(model)
    }

    /// A sentence for each text, or why there is none.
    pub(super) async fn read(
        &self,
        texts: &[&str],
        progress: &impl Progress,
    ) -> Result<Vec<std::result::Result<Sentence, Reason>>> {
        let mut tokenised = Vec::new();
        for text in texts {
            let tokens = self.encoder.bert.tokenizer.tokens(text)?;
            tokenised.push(if is_blank(text) {
                Err(Reason::Blank)
            } else if tokens.is_foreign || tokens.known == 0 {
                Err(Reason::UnknownText)
            } else {
                Ok(self.input(&tokens))
            });
        }
        let ids: Vec<Vec<u32>> =
            tokenised.iter().flatten().map(|tokens| tokens.iter().map(|token| token.id).collect()).collect();
        let inputs: Vec<&[u32]> = ids.iter().map(Vec::as_slice).collect();
        let mut encoded = self.encoder.encode(&inputs, true, progress).await?.into_iter();

        let mut sentences = Vec::new();
        for tokens in tokenised {
            sentences.push(match tokens {
                Ok(tokens) => {
                    let rows = encoded.next().expect("each input was encoded");
                    Ok(Sentence::new(tokens, &rows.values().await?))
                }
                Err(reason) => Err(reason),
            });
        }
        Ok(sentences)
    }

    /// The tokens to encode, as yet without their vectors.
    fn input(&self, tokens: &Tokens) -> Vec<Token> {
        let tokenizer = &self.encoder.bert.tokenizer;
        let [start, end] = tokenizer.special;
        let count = tokens.ids.len();
        let mut input = vec![Token::new(start, 0..0, 0.0)];
        for (place, &id) in tokens.ids.iter().enumerate() {
            let is_kept = place < MOST_TOKENS / 2 || count - place <= MOST_TOKENS / 2;
            // An emoji that the model lacks would make any two texts that have one look alike.
            if is_kept && !tokenizer.is_unknown(id) {
                input.push(Token::new(id, tokens.ranges[place].clone(), self.information.of(&tokenizer.piece(id))));
            }
        }
        input.push(Token::new(end, 0..0, 0.0));
        input
    }
}

impl Token {
    fn new(id: u32, range: Range<usize>, information: f32) -> Self {
        Token { id, range, information, vector: Vec::new(), own_part: Vec::new() }
    }
}

impl Sentence {
    /// `rows` has a unit row for each token.
    fn new(mut tokens: Vec<Token>, rows: &[f32]) -> Self {
        let width = rows.len() / tokens.len();
        let mut mean = vec![0.0; width];
        for row in rows.chunks(width) {
            linear::add_scaled(&mut mean, 1.0 / tokens.len() as f32, row);
        }
        for (token, row) in tokens.iter_mut().zip(rows.chunks(width)) {
            token.vector = row.to_vec();
            token.own_part = row.to_vec();
            linear::add_scaled(&mut token.own_part, -1.0, &mean);
            linear::make_unit(&mut token.own_part);
        }
        linear::make_unit(&mut mean);
        Sentence { tokens, meaning: mean }
    }
}
