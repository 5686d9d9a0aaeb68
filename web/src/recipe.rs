//! What a worker is told to build.

use serde::Serialize;
use yut_check::judge::{File, Recipe, stand_ins};
use yut_check::rewrite::widen_longs;
use yut_check::source::{Source, SourceLanguage};

const JUDGE_MACROS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
/// Clang would remove an endless loop, and WebAssembly reads through a null pointer unharmed.
/// Either would let a program pass that hangs or crashes at the judge.
const FAITHFUL: [&str; 2] =
    ["-fno-finite-loops", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

#[derive(Serialize)]
pub struct Order<'a> {
    name: &'a str,
    language: SourceLanguage,
    text: String,
    flags: Vec<String>,
    headers: Vec<File>,
    opening: &'a str,
    optimises: bool,
}

impl<'a> Order<'a> {
    /// `None` if a browser lacks this recipe.
    pub fn new(source: &'a Source, recipe: Recipe, opening: &'a str) -> Option<Self> {
        let Source { name, language, .. } = source;
        let (language, optimises) = (*language, recipe != Recipe::Draft);
        let order = |text, flags, headers| Self {
            name,
            language,
            text,
            flags,
            headers,
            opening,
            optimises,
        };
        if !language.is_c_or_cpp() {
            return Some(order(source.text.clone(), Vec::new(), Vec::new()));
        }
        // There are no sanitizers, but a copy can at least tell on which line it crashed.
        let text = if recipe == Recipe::Sanitized {
            source.with_line_marks()?
        } else {
            source.text.clone()
        };

        let (mut flags, mut headers) = (
            [language.syntax().lenient, &FAITHFUL, &JUDGE_MACROS].concat(),
            vec![stand_ins::LIBSTDCXX],
        );
        // With the flags of the first build, a later one finds its headers already compiled.
        if recipe != Recipe::AsJudge && !stand_ins::used_by(source).is_empty() {
            flags.extend(["-include", stand_ins::PRELUDE]);
            headers.extend(stand_ins::VISUAL_STUDIO);
        }
        let standard = format!("-std={}", language.syntax().standards[source.standard]);
        let flags = flags.into_iter().map(String::from).chain([standard]);
        let headers =
            headers.into_iter().map(|(path, text)| File { path: path.into(), text: text.into() });
        Some(order(widen_longs(&text), flags.collect(), headers.collect()))
    }
}
