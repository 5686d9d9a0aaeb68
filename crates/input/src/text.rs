//! From bytes to text. No other code knows of encodings.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The largest board file or source file, in bytes.
pub const FILE_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    Binary,
    TooLarge,
}

/// By its byte order mark, or else as a browser would take it on a Korean site: as UTF-8 or
/// CP949 (the Korean Windows code page) if it is either.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}

/// A text as `model` is saved. `None` unless that way of saving keeps both whole.
pub fn encode_like(model: &[u8], text: &str) -> Option<Vec<u8>> {
    let (encoding, mark) = Encoding::for_bom(model).unwrap_or((encoding(model), 0));
    let encode = |text: &str| {
        // encoding_rs does not write UTF-16.
        let bytes = match encoding.name() {
            "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => encoding.encode(text).0,
        };
        [&model[..mark], &bytes].concat()
    };
    Some(encode(text)).filter(|bytes| decode(bytes) == text && encode(&decode(model)) == model)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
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
