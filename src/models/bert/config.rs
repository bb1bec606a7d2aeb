//! `config.json`.

use entrain_core::error::{Cause, Damage, Result};
use entrain_kernels::LANES;
use serde::Deserialize;
use serde_json::Value;

use super::Checkpoint;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    #[default]
    Gelu,
    #[serde(alias = "gelu_pytorch_tanh")]
    GeluNew,
    Relu,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Config {
    pub model_type: Option<String>,
    pub vocab_size: usize,
    pub hidden_size: usize,
    pub intermediate_size: usize,
    pub num_attention_heads: usize,
    pub num_hidden_layers: usize,
    pub max_position_embeddings: usize,
    pub type_vocab_size: usize,
    #[serde(default)]
    pub hidden_act: Activation,
    pub layer_norm_eps: Option<f64>,
    pub pad_token_id: Option<u16>,
}

impl Config {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::parse(bytes).map_err(|error| error.in_file(Checkpoint::CONFIG))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let json: Value = serde_json::from_slice(bytes).map_err(Cause::damaged)?;
        // The oldest BERT checkpoints name no type.
        let kind = json["model_type"].as_str().unwrap_or("bert");
        let positions = json["position_embedding_type"].as_str().unwrap_or("absolute");
        let unsupported = match (kind, positions) {
            _ if json["is_decoder"] == true => Some(format!("{kind} decoder")),
            ("bert" | "xlm-roberta", "absolute") => None,
            ("bert" | "xlm-roberta", _) => Some(format!("{kind} with {positions} positions")),
            _ => Some(kind.to_owned()),
        };
        if let Some(name) = unsupported {
            return Err(Cause::Architecture { name }.into());
        }
        let config: Config = serde_json::from_value(json).map_err(Cause::damaged)?;
        if config.hidden_size.checked_rem(config.num_attention_heads) != Some(0) || config.token_limit() < 3 {
            return Err(Damage::Sizes.into());
        }
        Ok(config)
    }

    /// XLM-R counts positions from just past its padding id.
    pub fn first_position(&self) -> usize {
        if self.model_type.as_deref() == Some("xlm-roberta") {
            usize::from(self.pad_token_id.unwrap_or(1)) + 1
        } else {
            0
        }
    }

    pub fn token_limit(&self) -> usize {
        self.max_position_embeddings.saturating_sub(self.first_position())
    }

    /// Whether our own kernels can run it. All the usual BERTs pass.
    pub fn suits_kernels(&self) -> bool {
        let fills_panels = [self.hidden_size, self.intermediate_size].iter().all(|size| size.is_multiple_of(2 * LANES));
        let head_width = self.hidden_size / self.num_attention_heads;
        fills_panels && head_width.is_multiple_of(LANES) && matches!(self.hidden_act, Activation::Gelu)
    }

    /// The layer asked for, or the last.
    pub fn layer(&self, asked: Option<usize>) -> Result<usize> {
        let layers = self.num_hidden_layers;
        match asked {
            Some(layer) if layer > layers => Err(Cause::Layer { layer, layers }.into()),
            _ => Ok(asked.unwrap_or(layers)),
        }
    }
}
