//! The word2vec text and binary formats. GloVe files are the text format without its first line.

use entrain_core::error::{Error, Result, VectorFault};

pub struct Table {
    pub words: Vec<String>,
    pub values: Vec<f32>,
    pub width: usize,
}

pub fn read(bytes: &[u8]) -> Result<Table> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let line_end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let numbered_lines = (1..).zip(bytes.split(|&byte| byte == line_end));
    let mut lines = numbered_lines.filter(|(_, line)| !line.trim_ascii().is_empty()).peekable();
    let &(_, first_line) = lines.peek().ok_or(Error::from(VectorFault::EmptyFile))?;
    let (count, width) = count_and_width(first_line);
    if count.is_some() {
        lines.next();
    }
    if width == 0 || width > bytes.len() {
        return Err(Error::from(VectorFault::NotVectors).at_line(1));
    }

    let mut table = Table { words: Vec::new(), values: Vec::new(), width };
    let is_text = lines.peek().is_none_or(|(_, line)| text_row(line, width).is_some());
    let body = bytes.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
    match count {
        Some(count) if !is_text && !looks_printable(body) => read_binary(body, count, &mut table)?,
        _ => {
            for (number, line) in lines {
                let wrong = || Error::from(VectorFault::RowWidth { width }).at_line(number);
                let (word, row) = text_row(line, width).ok_or_else(wrong)?;
                table.words.push(word);
                table.values.extend(row);
            }
        }
    }
    if let Some(cell) = table.values.iter().position(|value| !value.is_finite()) {
        return Err(VectorFault::VectorNotFinite { word: table.words[cell / width].to_string() }.into());
    }
    match (count, table.words.len()) {
        (_, 0) => Err(VectorFault::NoWords.into()),
        (Some(count), found) if found != count => Err(VectorFault::WordCount { count, found }.into()),
        _ => Ok(table),
    }
}

/// From the first line: word2vec's header, or GloVe's first word, which gives only the width.
fn count_and_width(line: &[u8]) -> (Option<usize>, usize) {
    let fields: Vec<&str> = std::str::from_utf8(line).unwrap_or_default().split_ascii_whitespace().collect();
    if let [count, width] = fields[..]
        && let (Ok(count), Ok(width)) = (count.parse(), width.parse())
        && width > 0
    {
        return (Some(count), width);
    }
    let numbers = fields.iter().skip(1).rev().take_while(|field| field.parse::<f32>().is_ok());
    (None, numbers.count())
}

fn looks_printable(body: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&body[..body.len().min(4096)]);
    !start
        .trim_end_matches('\u{fffd}')
        .contains(|c: char| c == '\u{fffd}' || (c.is_control() && !c.is_ascii_whitespace()))
}

/// The numbers are counted from the end, as a few published files have words with spaces in them.
fn text_row(line: &[u8], width: usize) -> Option<(String, Vec<f32>)> {
    let line = String::from_utf8_lossy(line);
    let fields: Vec<&str> = line.split_ascii_whitespace().collect();
    let (word, numbers) = fields.split_at(fields.len().checked_sub(width).filter(|&length| length > 0)?);
    if word.len() > 1 && word.last()?.parse::<f32>().is_ok() {
        return None;
    }
    Some((word.join(" "), numbers.iter().map(|number| number.parse().ok()).collect::<Option<_>>()?))
}

fn read_binary(mut rest: &[u8], count: usize, table: &mut Table) -> Result<()> {
    while table.words.len() < count {
        let Some(space) = rest.iter().position(|&byte| byte == b' ') else { break };
        let Some((row, next)) = rest[space + 1..].split_at_checked(table.width.saturating_mul(4)) else { break };
        table.words.push(String::from_utf8_lossy(rest[..space].trim_ascii()).into_owned());
        table.values.extend(row.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value)));
        rest = next;
    }
    if table.words.len() == count && !rest.trim_ascii().is_empty() {
        return Err(VectorFault::TrailingData { count }.into());
    }
    Ok(())
}

pub fn write_text(words: &[String], values: &[f32], width: usize) -> String {
    let mut text = format!("{} {width}\n", words.len());
    for (word, row) in words.iter().zip(values.chunks(width)) {
        text.push_str(word);
        for value in row {
            text.push(' ');
            text.push_str(&value.to_string());
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn binary(row_end: &[u8]) -> Vec<u8> {
        let row = |word: &str, values: [f32; 2]| {
            [word.as_bytes(), b" ", &values[0].to_le_bytes(), &values[1].to_le_bytes(), row_end].concat()
        };
        [b"2 2\n".to_vec(), row("tea", [1.0, -0.5]), row("茶", [0.0, 2.0])].concat()
    }

    #[test]
    fn every_layout_reads_the_same() {
        let texts =
            ["2 2\ntea 1 -0.5\n茶 0 2\n", "\u{feff}2 2\r\ntea\t1.0\t-5e-1 \r\n\r\n茶 0 2", "tea 1 -0.5\r茶 0 2"];
        for bytes in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([binary(b"\n"), binary(b"")]) {
            let table = read(&bytes).unwrap();
            assert_eq!(
                (table.words, table.values),
                (vec!["tea".to_owned(), "茶".to_owned()], vec![1.0, -0.5, 0.0, 2.0])
            );
        }
    }

    #[test]
    fn damage_is_named() {
        for (bytes, expected) in [
            (&b"2 2\ntea 1\ncup 0 2"[..], "line 2: the vectors cannot be read: a word and 2 numbers"),
            (b"2 2\ntea 1 2\ncup 0 2 3", "line 3"),
            (b"3 2\ntea 1 2\ncup 0 2", "promises 3 words, but there are 2"),
            (b"1 2\ntea nan 2", "'tea' is not finite"),
            (b"<!doctype html>", "not a word2vec"),
            (&binary(b"")[..24], "promises 2 words, but there are 1"),
        ] {
            let message = read(bytes).err().unwrap().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }

    proptest! {
        #![proptest_config(entrain_testing::seeded(1000))]

        #[test]
        fn any_bytes_are_read_whole_or_refused(bytes in prop::string::bytes_regex("[0-3]{1,20} [0-3]\n(?-u:[a1 .\n\\x00\\xff]){0,40}").unwrap()) {
            if let Ok(table) = read(&bytes) {
                prop_assert_eq!(table.values.len(), table.words.len() * table.width);
            }
        }
    }
}
