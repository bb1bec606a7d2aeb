//! Word documents, workbooks and zip files.

use std::io::{Cursor, Write};

use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;

use super::*;

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in files {
        writer.start_file(*name, options).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn open(bytes: &[u8], encoding: &str) -> (Corpus, Vec<Dialogue>) {
    let mut reader = CorpusReader::new(ReadOptions::default());
    reader.add("a", Ok(bytes), encoding);
    reader.finish()
}

fn turns(dialogue: &Dialogue) -> Vec<String> {
    dialogue.turns.iter().map(|turn| format!("{}: {}", turn.speaker, turn.text)).collect()
}

fn document(body: &str) -> Vec<u8> {
    zip(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

const PARAGRAPH: &str = "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>{N}</w:t><w:t>:</w:t><w:tab/></w:r>\
    <w:del><w:r><w:delText>no</w:delText></w:r></w:del><w:ins><w:r><w:t>{T}</w:t></w:r></w:ins></w:p>";

#[test]
fn a_word_document_reads_as_its_text() {
    for pattern in [
        PARAGRAPH,
        "<w:p><w:r><w:br/><w:t>{N}   </w:t><w:t>0:0#</w:t><w:br/><w:t>{T}</w:t></w:r></w:p>",
        "<w:tbl><w:tr><w:tc><w:p><w:t>{N}</w:t></w:p></w:tc><w:tc><w:p><w:t>{T}</w:t></w:p></w:tc></w:tr></w:tbl>",
    ] {
        let (corpus, dialogues) = open(&document(&write(pattern)), "utf-8");
        assert_eq!(corpus.files[0].format, Some(Format::Docx));
        assert_eq!(turns(&dialogues[0]), TALK);
    }
}

#[test]
fn names_in_a_zip_from_japanese_windows_follow_the_encoding() {
    let mut bytes = zip(&[("WWXX.txt", "A: hi"), ("YYZZ.txt", "A: yo")]);
    for (stand_in, name) in [(b"WWXX", "会話"), (b"YYZZ", "面接")] {
        while let Some(at) = bytes.windows(4).position(|window| window == stand_in) {
            bytes[at..at + 4].copy_from_slice(&encoding_rs::SHIFT_JIS.encode(name).0);
        }
    }
    let ids = |encoding| open(&bytes, encoding).1.into_iter().map(|dialogue| dialogue.id).collect::<Vec<_>>();
    assert_eq!(ids("shift_jis"), ["a/会話.txt", "a/面接.txt"]);
    assert_ne!(ids("utf-8")[0], ids("utf-8")[1]);
}

#[test]
fn a_stray_cell_in_the_last_column_does_not_widen_the_rows() {
    let cell = |place: &str, text: &str| format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let mut rows = format!(r#"<row r="1">{}{}{}</row>"#, cell("A1", "speaker"), cell("B1", "text"), cell("XFD1", "x"));
    rows += &format!(r#"<row r="2">{}{}</row>"#, cell("A2", "A"), cell("B2", "hi"));
    let workbook = zip(&[
        (
            "xl/workbook.xml",
            r#"<workbook xmlns:r="r"><sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>"#,
        ),
        (
            "_rels/.rels",
            r#"<Relationships><Relationship Id="r0" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>"#,
        ),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ]);
    assert_eq!(crate::one_text(&workbook, "utf-8").unwrap(), "\"speaker\"\t\"text\"\t\"x\"\n\"A\"\t\"hi\"\t\n");
}

#[test]
fn slack_s_export_names_its_users() {
    let day =
        r#"[{"type":"message","user":"U1","ts":"1","text":"hi"},{"type":"message","user":"U2","ts":"2","text":"yo"}]"#;
    let users = r#"[{"id":"U1","name":"ann","real_name":"Ann Lee"},{"id":"U2","name":"bo"}]"#;
    let (corpus, dialogues) =
        open(&zip(&[("users.json", users), ("channels.json", "[]"), ("kiln/2024-03-09.json", day)]), "utf-8");
    assert_eq!(corpus.files.len(), 1);
    assert_eq!(turns(&dialogues[0]), ["Ann Lee: hi", "bo: yo"]);
}

proptest! {
    #![proptest_config(entrain_testing::seeded(500))]

    #[test]
    fn a_damaged_document_is_read_or_refused(place in any::<prop::sample::Index>(), length in 0..9usize, piece in prop::sample::select(PIECES)) {
        let mut body = write(PARAGRAPH);
        let start = place.index(body.len());
        body.replace_range(start..body.len().min(start + length), piece);
        let (corpus, dialogues) = open(&document(&body), "utf-8");
        prop_assert_eq!(corpus.files[0].error.is_some(), dialogues.is_empty());
    }
}
