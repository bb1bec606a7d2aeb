//! XML as a stream of tags and text, for Word's and ELAN's files.

use entrain_core::error::{Cause, Error, Result};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::markup;

/// Names have no namespace.
pub enum Piece<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Empty if the tag has no such attribute.
pub fn attribute(tag: &BytesStart, name: &str) -> String {
    match tag.try_get_attribute(name) {
        Ok(Some(attribute)) => markup::without_entities(&attribute.value),
        _ => String::new(),
    }
}

pub fn read(text: &str, mut visit: impl FnMut(Piece)) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open_tags: Vec<String> = Vec::new();
    loop {
        match reader.read_event().map_err(broken)? {
            Event::Start(tag) => {
                open_tags.push(tag.name().into_inner().to_owned());
                visit(Piece::Open(tag.local_name().into_inner(), &tag));
            }
            Event::End(tag) => {
                open_tags.pop();
                visit(Piece::Close(tag.local_name().into_inner()));
            }
            Event::Text(content) => visit(Piece::Text(&content)),
            Event::CData(content) => visit(Piece::Text(&content)),
            Event::GeneralRef(name) => visit(Piece::Text(&markup::without_entities(&format!("&{};", &*name)))),
            Event::Eof => break,
            _ => {}
        }
    }
    match open_tags.last() {
        Some(name) => Err(broken(format!("<{name}>"))),
        None => Ok(()),
    }
}

fn broken(detail: impl ToString) -> Error {
    Cause::Xml { detail: detail.to_string().chars().take(100).collect() }.into()
}
