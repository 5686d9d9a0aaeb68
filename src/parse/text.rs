//! From bytes to text. No other code knows of encodings.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{EUC_KR, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The largest board file or source file, in bytes.
pub const FILE_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    Binary,
    TooLarge,
}

/// UTF-8, CP949 (the Korean Windows code page), or what a byte order mark says.
/// A stray byte becomes U+FFFD, and costs no other character.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let [utf8, cp949] = [UTF_8, EUC_KR].map(|encoding| encoding.decode(bytes).0);
    std::cmp::min_by_key(utf8, cp949, |text| text.matches(char::REPLACEMENT_CHARACTER).count())
}

/// A stream whose lines end in single bytes, so that each can be [decoded](decode) as it arrives.
pub fn stream(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)
}

/// A whole small file, with [`plain_ends`].
pub fn file_text(bytes: &[u8]) -> Result<String, TextError> {
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(TextError::Binary);
    }
    if bytes.len() > FILE_LIMIT {
        return Err(TextError::TooLarge);
    }
    Ok(plain_ends(text.trim_end_matches('\x1a')))
}

/// With LF for every kind of line end.
pub fn plain_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
