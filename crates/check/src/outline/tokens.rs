//! The words, numbers, strings and symbols of a program, without its comments.
//!
//! The languages differ in little but how comments and strings begin, so one lexer serves all.
//! It never fails: a program that does not compile still has tokens.

use std::ops::Range;

use logos::{Lexer, Logos};

use crate::source::SourceLanguage;

/// What sort of thing a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    /// A number, with its suffix and without its sign.
    Number,
    /// A string or a character, with its quotes. A prefix such as `r` is a word before it.
    Text,
    /// An operator, a bracket, or any other character.
    Symbol,
}

/// A piece of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// What it is.
    pub kind: TokenKind,
    /// How it is written.
    pub text: &'a str,
    /// Its bytes in the source.
    pub span: Range<usize>,
    /// The line on which it begins, from 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    /// What stands between a string's quotes, with its escapes as written.
    pub fn unquoted(&self) -> Option<&'a str> {
        if !self.is_string() {
            return None;
        }
        let quotes = ["\"\"\"", "'''", "\"", "'", "`"];
        quotes.into_iter().find_map(|quote| self.text.strip_prefix(quote)?.strip_suffix(quote))
    }

    /// Whether it is a string or a character.
    pub(crate) fn is_string(&self) -> bool {
        self.kind == TokenKind::Text
    }

    /// Whether it is a whole number with the suffix of C's `long`, such as `1L` or `1ul`.
    pub(crate) fn is_long_literal(&self) -> bool {
        self.kind == TokenKind::Number
            && !self.text.contains('.')
            && self.text.matches(['l', 'L']).count() == 1
    }
}

#[derive(Clone, Copy, Logos)]
#[logos(skip r"[ \t\r\n\x0c\u{feff}]+")]
#[logos(skip r"\\\r?\n")]
enum Lexeme {
    #[regex(r"[A-Za-z_$\u{c0}-\u{d7ff}][0-9A-Za-z_$\u{c0}-\u{d7ff}]*")]
    Word,
    #[regex(r"[0-9]([0-9A-Za-z_]|\.[0-9]|'[0-9][0-9][0-9])*")]
    Number,
    #[regex(r#""([^"\\\n]|\\[^\r]|\\\r\n)*""#)]
    #[regex(r"`([^`\\]|\\[^\r]|\\\r\n)*`")]
    Text,
    #[regex(r"'([^'\\\n]|\\[^\r]|\\\r\n)*'")]
    SingleQuoted,
    #[regex(r#""""|'''"#)]
    TripleQuote,
    #[token("#")]
    Hash,
    #[regex("//=?")]
    Slashes,
    #[token("/*")]
    SlashStar,
    #[regex(r"[-+*/%&|^<>=!:]=|[=!]==|<<=?|>>=?|&&|\|\||\+\+|--|->|=>|::|\*\*|\.\.=?")]
    Operator,
}

/// The tokens of a program, in order.
pub fn tokens(language: SourceLanguage, source: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexeme::lexer(source);
    let mut tokens = Vec::new();
    let mut line = 1;
    let mut previous_start = 0;
    while let Some(lexeme) = lexer.next() {
        let start = lexer.span().start;
        let Some(kind) = finish_token(&mut lexer, lexeme, language) else { continue };
        line += source[previous_start..start].matches('\n').count();
        previous_start = start;
        let span = start..lexer.span().end;
        tokens.push(Token { kind, text: &source[span.clone()], span, line });
    }
    tokens
}

/// Moves the lexer to the end of the token that a lexeme begins. `None` if that is a comment.
fn finish_token(
    lexer: &mut Lexer<Lexeme>,
    lexeme: Result<Lexeme, ()>,
    language: SourceLanguage,
) -> Option<TokenKind> {
    let has_hash_comments = language.syntax().has_hash_comments;
    let opening = lexer.slice();
    match lexeme {
        Ok(Lexeme::Hash) if has_hash_comments => {
            skip_past(lexer, "\n");
            None
        }
        Ok(Lexeme::Slashes) if !has_hash_comments => {
            skip_past(lexer, "\n");
            None
        }
        Ok(Lexeme::SlashStar) if !has_hash_comments => {
            skip_past(lexer, "*/");
            None
        }
        Ok(Lexeme::TripleQuote) => {
            skip_past(lexer, opening);
            Some(TokenKind::Text)
        }
        Ok(Lexeme::Word) => Some(TokenKind::Word),
        Ok(Lexeme::Number) => Some(TokenKind::Number),
        Ok(Lexeme::Text) => Some(TokenKind::Text),
        Ok(Lexeme::SingleQuoted) if !is_lifetime(language, opening) => Some(TokenKind::Text),
        // A quote that opens no string stands alone, and what follows it is read again.
        Ok(Lexeme::SingleQuoted) | Err(()) => {
            keep_first_character(lexer);
            Some(TokenKind::Symbol)
        }
        Ok(_) => Some(TokenKind::Symbol),
    }
}

/// Moves the lexer past the next `closing`, or else to the end of the source.
fn skip_past(lexer: &mut Lexer<Lexeme>, closing: &str) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(closing).map_or(rest.len(), |offset| offset + closing.len()));
}

/// Moves the lexer back to just after the first character of its lexeme.
fn keep_first_character(lexer: &mut Lexer<Lexeme>) {
    let source = lexer.source();
    let start = lexer.span().start;
    let length = source[start..].chars().next().map_or(0, char::len_utf8);
    // A lexer only moves forwards, so it takes a new one.
    *lexer = Lexeme::lexer(source);
    lexer.bump(start + length);
}

/// Whether text between single quotes runs from one of Rust's lifetimes to the next.
fn is_lifetime(language: SourceLanguage, quoted: &str) -> bool {
    let is_character = quoted.starts_with("'\\") || quoted.chars().count() <= "'c'".len();
    language.syntax().has_lifetimes && !is_character
}

#[cfg(test)]
mod tests {
    use SourceLanguage::*;

    use super::*;

    #[test]
    fn comments_are_dropped_and_strings_kept_whole() {
        for (language, source, expected) in [
            (Python, "a //= 2 # it's\nb='#'", "a|//=|2|b|=|'#'"),
            (Python, "'''a\n'b' '''+r\"\\\"\"", "'''a\n'b' '''|+|r|\"\\\"\""),
            (Python, "\u{feff}말[1:]<=\\\r\n3", "말|[|1|:|]|<=|3"),
            (Cpp, "#if a/*\"*/<<1LL// '\n'{'1'000", "#|if|a|<<|1LL|'{'|1'000"),
            (Java, "s=\"//\";c='\\'';x-->0", "s|=|\"//\"|;|c|=|'\\''|;|x|--|>|0"),
            (Rust, "f<'a>(&'a b,'c',0..4)", "f|<|'|a|>|(|&|'|a|b|,|'c'|,|0|..|4|)"),
            (JavaScript, "`a\n//`!==1.5", "`a\n//`|!==|1.5"),
            (C, "\"open x\ny /* open", "\"|open|x|y"),
        ] {
            let texts: Vec<_> = tokens(language, source).iter().map(|token| token.text).collect();
            assert_eq!(texts.join("|"), expected);
        }
    }

    #[test]
    fn tokens_know_their_kind_and_line() {
        let found = tokens(C, "a /*\n*/ 1\r\n\"in.txt\" +");
        let summary: Vec<_> =
            found.iter().map(|token| (token.kind, token.line, token.unquoted())).collect();
        let expected = [
            (TokenKind::Word, 1, None),
            (TokenKind::Number, 2, None),
            (TokenKind::Text, 3, Some("in.txt")),
            (TokenKind::Symbol, 3, None),
        ];
        assert_eq!(summary, expected);
    }

    #[test]
    fn any_text_has_tokens_in_order() {
        let alphabet: Vec<char> = "\"'`\\/*#\n\r a1윷\u{fffd}😀=".chars().collect();
        let mut random = fastrand::Rng::with_seed(0);
        for language in SourceLanguage::ALL.into_iter().cycle().take(5000) {
            let source: String = (0..16).filter_map(|_| random.choice(&alphabet)).collect();
            let found = tokens(language, &source);
            assert!(found.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
            assert!(found.iter().all(|token| !token.text.is_empty()));
        }
    }

    #[test]
    fn extensions_name_their_language() {
        assert_eq!(SourceLanguage::from_extension("CPP"), Some(Cpp));
        assert_eq!(SourceLanguage::from_extension("txt"), None);
    }
}
