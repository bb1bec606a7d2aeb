//! Bytes to text.

use encoding_rs::Encoding;
use entrain_core::error::{Cause, Result};

const MAX_MEGABYTES: usize = 200;
pub const MAX_BYTES: u64 = MAX_MEGABYTES as u64 * 1_000_000;

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES { Err(Cause::FileTooLarge { limit: MAX_MEGABYTES }.into()) } else { Ok(()) }
}

/// Decodes as `label` says, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8], label: &str) -> Result<String> {
    check_size(bytes.len() as u64)?;
    // Excel calls Shift_JIS by a name that the web standard lacks.
    let standard = if label.eq_ignore_ascii_case("cp932") { "shift_jis" } else { label };
    let chosen = Encoding::for_label(standard.as_bytes()).ok_or(Cause::UnknownEncoding { label: label.to_owned() })?;
    let (text, used, malformed) = chosen.decode(bytes);
    let line_of = |mark: char| text.split(mark).next().unwrap_or_default().matches('\n').count() + 1;
    if text.contains('\0') {
        Err(Cause::NotText.at_line(line_of('\0')))
    } else if malformed {
        Err(Cause::Encoding { encoding: used.name().to_owned() }.at_line(line_of('\u{fffd}')))
    } else {
        Ok(text.into_owned())
    }
}
