//! The form after a reply has been accepted as the next turn.

use entrain_analysis::rerank::{Case, Pasted, Reranked};

/// `ranked` is the form as it was when the case was read. What has been typed since stays.
pub fn draft_after(draft: &Pasted, ranked: &Pasted, case: &Case, choice: &Reranked) -> Pasted {
    let reply = choice.ranking.first().map(|entry| on_one_line(&entry.text)).unwrap_or_default();
    let newcomer = ["A", "B", "C"].into_iter().find(|name| case.context.iter().all(|turn| turn.speaker != *name));
    let speaker = choice.speaker.as_deref().or(newcomer).unwrap_or("Z");
    let is_unnamed = case.notices.iter().any(|notice| notice.code == "alternating");

    let context = if is_unnamed && !ranked.context.is_empty() && ranked.speaker.trim().is_empty() {
        format!("{}\n{reply}\n", draft.context.trim_end())
    } else if is_typed(&ranked.context, case) {
        format!("{}\n{}", draft.context.trim_end(), typed_line(speaker, &reply))
    } else {
        retyped(draft, ranked, case) + &typed_line(speaker, &reply)
    };
    let candidates = if draft.candidates == ranked.candidates { String::new() } else { draft.candidates.clone() };
    Pasted { context, candidates, ..Pasted::default() }
}

pub fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// Whether the context is written as `Name: text`, so that one more such line can follow it.
fn is_typed(context: &str, case: &Case) -> bool {
    let Some(last) = case.context.last() else { return false };
    let mut after_names = context.lines().filter_map(|line| line.trim_start().strip_prefix(last.speaker.as_str()));
    after_names.any(|rest| rest.starts_with([':', '：']))
}

/// A context that came as a table, a log or JSON is written out as typed lines, which the user can go on with.
fn retyped(draft: &Pasted, ranked: &Pasted, case: &Case) -> String {
    let mut context = String::new();
    for turn in &case.context {
        context += &typed_line(&turn.speaker, &on_one_line(&turn.text));
    }
    let old_lines: std::collections::HashSet<&str> = ranked.context.lines().collect();
    for line in draft.context.lines().filter(|line| !old_lines.contains(line)) {
        context.extend([line, "\n"]);
    }
    context
}

/// With punctuation in it, a name would be read as the start of a sentence.
fn typed_line(speaker: &str, text: &str) -> String {
    let name = speaker.replace(|c| ":：「?!,;\"？！。、\t\n".contains(c), " ");
    let words: Vec<&str> = name.split_whitespace().take(4).collect();
    format!("{}: {text}\n", words.join(" "))
}
