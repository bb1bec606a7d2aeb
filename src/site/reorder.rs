//! Puts a module's functions in the order of their names, and drops the names.
//!
//! Copies of one generic function then lie side by side, where gzip finds them. wasm-bindgen orders functions by size,
//! which makes a download some 6% larger.

use std::collections::HashMap;
use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload, TypeRef,
};

type Reencoded<T> = Result<T, reencode::Error>;

struct Reordering {
    /// Imported functions have the first indices, and keep them.
    imported: u32,
    /// The old places of the module's own functions, in the new order.
    old_places: Vec<usize>,
    /// By the old place.
    new_places: Vec<u32>,
}

pub fn reordered(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut module = Module::new();
    Reordering::by_names(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Reordering {
    fn by_names(wasm: &[u8]) -> Result<Self, Box<dyn Error>> {
        let mut imported = 0;
        let mut sizes = Vec::new();
        let mut names = HashMap::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => sizes.push(body.range().len()),
                Payload::CustomSection(section) => add_function_names(&section, &mut names)?,
                _ => {}
            }
        }
        let mut old_places: Vec<usize> = (0..sizes.len()).collect();
        old_places.sort_by_cached_key(|&place| (names.get(&(imported + place as u32)), sizes[place]));
        let mut new_places = vec![0; sizes.len()];
        for (new_place, &old_place) in (0..).zip(&old_places) {
            new_places[old_place] = new_place;
        }
        Ok(Reordering { imported, old_places, new_places })
    }
}

/// Without the hash that tells one copy of a function from another.
fn add_function_names<'a>(
    section: &CustomSectionReader<'a>,
    names: &mut HashMap<u32, &'a str>,
) -> wasmparser::Result<()> {
    let KnownCustom::Name(lists) = section.as_known() else { return Ok(()) };
    for list in lists {
        let Name::Function(namings) = list? else { continue };
        for naming in namings {
            let naming = naming?;
            names.insert(naming.index, naming.name.rsplit_once("::h").map_or(naming.name, |(path, _)| path));
        }
    }
    Ok(())
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Reencoded<u32> {
        match index.checked_sub(self.imported) {
            Some(place) => Ok(self.imported + self.new_places[place as usize]),
            None => Ok(index),
        }
    }

    fn parse_function_section(&mut self, out: &mut FunctionSection, section: FunctionSectionReader) -> Reencoded<()> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.old_places {
            out.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, section: CodeSectionReader) -> Reencoded<()> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for place in self.old_places.clone() {
            self.parse_function_body(out, bodies[place].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Reencoded<()> {
        Ok(())
    }
}
