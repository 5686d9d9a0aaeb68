//! The headers that open a C or C++ source. They are most of a compiler's work, so a machine may
//! compile them once for the source and all its copies.

use crate::outline::{Outline, Statement};
use crate::source::{Source, with_line_feeds};

impl Source {
    /// Its `#include` lines before anything that could change what they mean.
    pub fn opening_headers(&self) -> String {
        let text = with_line_feeds(&self.text);
        let Some(outline) = Outline::new(self.language, &text) else { return String::new() };
        let opening = outline.root().children().take_while(|one| one.may_open());
        let includes = opening.filter(|one| one.head().word(1) == "include");
        includes.map(|one| format!("{}\n", one.whole())).collect()
    }
}

impl Statement<'_> {
    /// Whether it is a header, or a directive that leaves the later headers as they are.
    pub(crate) fn may_open(self) -> bool {
        let [hash, directive, name] = [0, 1, 2].map(|nth| self.head().word(nth));
        hash == "#"
            && (matches!(directive, "include" | "pragma")
                || directive == "define" && name.starts_with("_CRT"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage;

    #[test]
    fn the_opening_ends_at_the_first_code_or_macro() {
        for text in [
            "#include <set>\nusing namespace std;\n#include <map>",
            "// #include <map>\r#define _CRT_SECURE_NO_WARNINGS\r#include <set> // a > b\r",
            "#pragma GCC optimize(\"O3\")\r\n/* a\r\nb */\r\n#include <set>\r\nint include;",
            "#include <set>\n#define NDEBUG\n#include <cassert>",
            "#include <set>\n#ifdef _WIN32\n#include <conio.h>\n#endif",
        ] {
            let source = Source::new("a.cpp", SourceLanguage::Cpp, text);
            assert_eq!(source.opening_headers(), "#include <set>\n", "{text}");
        }
    }
}
