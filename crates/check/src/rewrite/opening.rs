//! The headers that open a C or C++ source. They are most of a compiler's work, so a machine may
//! compile them once for the source and all its copies.

use crate::outline::Outline;
use crate::source::{Source, with_line_feeds};

impl Source {
    /// Its `#include` lines before anything that could change what they mean.
    pub fn opening_headers(&self) -> String {
        let text = with_line_feeds(&self.text);
        let Some(outline) = Outline::new(self.language, &text) else { return String::new() };
        let opening = outline.root().children().take_while(|statement| statement.may_open());
        let includes = opening.filter(|statement| statement.is_include());
        includes.map(|include| format!("{}\n", include.whole())).collect()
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
