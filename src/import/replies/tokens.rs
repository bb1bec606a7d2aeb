//! What a decoder leaves in its text.

/// Each ends the prompt of a chat template, or a model's thinking. The reply is what follows the last.
const REPLY_STARTS: [&str; 7] = [
    "<|im_start|>assistant",
    "assistant<|end_header_id|>",
    "<start_of_turn>model",
    "<|assistant|>",
    "<｜Assistant｜>",
    "[/INST]",
    "</think>",
];
const SPECIAL_TOKENS: [&str; 10] =
    ["<pad>", "<s>", "</s>", "<bos>", "<eos>", "<end_of_turn>", "[PAD]", "[CLS]", "__start__", "__end__"];
/// The ends of special tokens such as `<|eot_id|>`.
const BRACKETS: [(&str, &str); 2] = [("<|", "|>"), ("<｜", "｜>")];

/// Joins SentencePiece and BPE pieces, and drops a prompt and special tokens.
pub fn detokenised(text: &str) -> String {
    let text = without_special_tokens(text);
    let joined = if text.contains('▁') { text.replace(' ', "").replace('▁', " ") } else { text.replace("@@ ", "") };
    joined.trim().to_owned()
}

pub fn without_special_tokens(mut text: &str) -> String {
    for start in REPLY_STARTS {
        if let Some((_, reply)) = text.rsplit_once(start) {
            text = reply;
        }
    }
    let mut text = text.to_owned();
    for token in SPECIAL_TOKENS {
        text = text.replace(token, "");
    }
    for (opening, closing) in BRACKETS {
        text = without_bracketed(&text, opening, closing);
    }
    // Within a text, [SEP] parts its turns.
    text.trim().trim_end_matches("[SEP]").trim_end().to_owned()
}

fn without_bracketed(text: &str, opening: &str, closing: &str) -> String {
    let mut pieces = text.split(opening);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(closing) {
            Some((name, rest)) if !name.contains(' ') => kept.push_str(rest),
            _ => kept.extend([opening, piece]),
        }
    }
    kept
}
