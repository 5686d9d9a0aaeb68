//! A `long` has 64 bits at the judge and 32 in WebAssembly and on Windows. With more than 32
//! squares, a right program that keeps them in a `long` would be blamed, so the compiler
//! is given `long long`.

use crate::outline::tokens::{Token, TokenKind, tokens};
use crate::source::SourceLanguage;

/// Every line keeps its number.
pub fn widen_longs(source: &str) -> String {
    let tokens = tokens(SourceLanguage::Cpp, source);
    let (mut widened, mut copied) = (String::new(), 0);
    for (nth, token) in tokens.iter().enumerate() {
        let neighbours = tokens[nth.saturating_sub(1)..].iter().take(if nth == 0 { 2 } else { 3 });
        let sized = neighbours.filter(|near| matches!(near.text, "long" | "double")).count();
        if let Some(text) = wide_form(token, sized == 1) {
            widened += &source[copied..token.span.start];
            widened += &text;
            copied = token.span.end;
        }
    }
    widened + &source[copied..]
}

fn wide_form(token: &Token, stands_alone: bool) -> Option<String> {
    let text = token.text;
    match (token.kind, text) {
        (TokenKind::Word, "long") if stands_alone => Some("long long".into()),
        (TokenKind::Word, "LONG_MAX" | "LONG_MIN" | "ULONG_MAX") => {
            Some(text.replace("LONG", "LLONG"))
        }
        (TokenKind::Word, "__builtin_popcountl" | "__builtin_ctzl" | "__builtin_clzl") => {
            Some(format!("{text}l"))
        }
        (TokenKind::Number, _) if !text.contains('.') && text.matches(['l', 'L']).count() == 1 => {
            Some(text.replace(['l', 'L'], "LL"))
        }
        (TokenKind::Text, _) => Some(text.replace("%ld", "%lld").replace("%lu", "%llu")),
        _ => None,
    }
}
