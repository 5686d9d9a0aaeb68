//! A `long` has 64 bits at the judge and 32 in WebAssembly and on Windows. With more than 32
//! squares, a right program that keeps them in a `long` would be blamed, so the compiler
//! is given `long long`.

use crate::outline::is_plain_long;
use crate::outline::tokens::{Token, tokens};
use crate::source::SourceLanguage;

/// Every line keeps its number.
pub fn widen_longs(source: &str) -> String {
    let tokens = tokens(SourceLanguage::Cpp, source);
    let mut widened = String::new();
    let mut copied = 0;
    for (index, token) in tokens.iter().enumerate() {
        if let Some(wide) = wide_form(&tokens, index) {
            widened += &source[copied..token.span.start];
            widened += &wide;
            copied = token.span.end;
        }
    }
    widened + &source[copied..]
}

/// What a token becomes, if it is the type, or a limit, builtin, literal or format of the type.
fn wide_form(tokens: &[Token], index: usize) -> Option<String> {
    let token = &tokens[index];
    let text = token.text;
    match text {
        "LONG_MAX" | "LONG_MIN" | "ULONG_MAX" => Some(text.replace("LONG", "LLONG")),
        "__builtin_popcountl" | "__builtin_ctzl" | "__builtin_clzl" => Some(format!("{text}l")),
        _ if is_plain_long(tokens, index) => Some("long long".into()),
        _ if token.is_long_literal() => Some(text.replace(['l', 'L'], "LL")),
        _ if token.is_string() => Some(text.replace("%ld", "%lld").replace("%lu", "%llu")),
        _ => None,
    }
}
