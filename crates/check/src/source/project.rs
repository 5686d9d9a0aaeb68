//! A program in several files, as one source.

use std::collections::HashSet;

use crate::outline::Outline;
use crate::outline::mentions::{count_calls, declared_types, imported_names, words};
use crate::rewrite::{Splice, spliced};
use crate::source::{Source, SourceLanguage};

/// Java and Python reserve these names. A course site may put more before them.
const DECLARATIONS: [&str; 3] = ["module-info.java", "package-info.java", "__init__.py"];

impl Source {
    /// Whether it could be run by itself, as any script can.
    pub fn can_start(&self) -> bool {
        !self.is_joined_to_its_parts() || count_calls(&words(self.language, &self.text), "main") > 0
    }

    /// Whether another source could be built on it.
    pub fn may_be_part(&self) -> bool {
        self.language == SourceLanguage::Python || !self.can_start()
    }

    /// Whether it only declares a module or a package, and so is nobody's attempt.
    pub fn is_declaration(&self) -> bool {
        let name = self.name.to_lowercase();
        DECLARATIONS.iter().any(|known| name.ends_with(known))
    }

    /// Whether its file has the name by which its language would look for it.
    pub fn is_found_by_name(&self) -> bool {
        self.offers().contains(stem(&self.name))
    }

    /// In lower case, the names of the files and folders that building or running it may open.
    pub fn loaded_names(&self) -> HashSet<String> {
        let mut names = HashSet::new();
        for line in self.text.to_lowercase().split(['\n', '\r']) {
            if self.language.is_c_or_cpp() && line.contains("include") {
                names.extend(line.split(['"', '<', '>', '/', '\\']).map(String::from));
            }
            let code = line.split('#').next().unwrap_or_default();
            if self.language == SourceLanguage::Python && code.contains("import") {
                for word in code.split(|next: char| !next.is_alphanumeric() && next != '_') {
                    names.extend([word.to_owned(), format!("{word}.py")]);
                }
            }
        }
        names
    }

    /// The whole program, and the indices of the `others` that it is built on. Of two that offer
    /// the same thing, it takes the first.
    pub fn with_parts(&self, others: &[&Self]) -> (Self, Vec<usize>) {
        let mut needs = self.needs();
        let mut offered = self.offers();
        let mut used = Vec::new();
        while let Some(next) = others.iter().position(|other| {
            let is_kin = other.language == self.language;
            is_kin && other.offers().difference(&offered).any(|name| needs.contains(name))
        }) {
            needs.extend(others[next].needs());
            offered.extend(others[next].offers());
            used.push(next);
        }
        // Python and the preprocessor find a file beside the source by themselves.
        let is_missing = |part: &&Self| {
            part.is_joined_to_its_parts()
                && part.text.contains('{')
                && !self.text.contains(&format!("\"{}\"", part.name))
        };
        let parts: Vec<_> = used.iter().map(|&nth| others[nth]).filter(is_missing).collect();
        (if parts.is_empty() { self.clone() } else { self.followed_by(&parts) }, used)
    }

    fn is_joined_to_its_parts(&self) -> bool {
        self.language.is_c_or_cpp() || self.language == SourceLanguage::Java
    }

    /// Its classes in Java, and otherwise its file's name.
    fn offers(&self) -> HashSet<&str> {
        match self.language {
            SourceLanguage::Java => declared_types(self),
            _ => [stem(&self.name)].into(),
        }
    }

    fn needs(&self) -> HashSet<&str> {
        match self.language {
            SourceLanguage::Java => words(self.language, &self.text).into_iter().collect(),
            _ => imported_names(self).into_iter().map(stem).collect(),
        }
    }

    /// Its own lines keep their numbers.
    fn followed_by(&self, parts: &[&Self]) -> Self {
        let mut imports = String::new();
        let mut joined = Vec::new();
        let (mut text, opening) = self.without_opening(&mut imports, true);
        for part in parts {
            if !text.ends_with('\n') {
                text.push('\n');
            }
            joined.push((part.name.clone(), text.lines().count() + 1));
            text += &part.without_opening(&mut imports, false).0;
        }
        text.insert_str(opening, &imports);
        Self { text, joined, ..self.clone() }
    }

    /// One Java file has one package, one list of imports and one public class. This gives the text
    /// without what it may not keep, and the offset at which imports belong.
    fn without_opening(&self, imports: &mut String, is_main: bool) -> (String, usize) {
        let outline = match self.language {
            SourceLanguage::Java => Outline::unlimited(self.language, &self.text),
            _ => None,
        };
        let mut splices = Vec::new();
        let mut opening = 0;
        for statement in outline.iter().flat_map(|outline| outline.root().children()) {
            let whole = statement.whole();
            if statement.is_package() && is_main {
                opening = whole.span().end;
            } else if statement.is_package() || statement.is_import() {
                if statement.imports_from_jdk() {
                    imports.push_str(whole.text());
                }
                splices.push(Splice::replacing(whole, ""));
            } else if !is_main && let Some(public) = statement.public_modifier() {
                splices.push(Splice::replacing(public, ""));
            }
        }
        (spliced(&self.text, &splices).expect("statements do not overlap"), opening)
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole(files: &[(&str, &str)]) -> (Source, Vec<usize>) {
        let files = files.iter().map(|&(name, text)| Source::of_file(name, text.into()).unwrap());
        let files: Vec<_> = files.collect();
        files[0].with_parts(&files[1..].iter().collect::<Vec<_>>())
    }

    #[test]
    fn java_files_become_one_with_the_classes_that_are_needed() {
        let (source, used) = whole(&[
            (
                "Main.java",
                "package a;\nimport b.Board;\npublic class Main { Board b; class Die {} }",
            ),
            ("Die.java", "class Die {}"),
            ("Piece.java", "class Piece {}\n"),
            ("Board.java", "package b;\nimport java.util.*;\npublic class Board { Piece p; }"),
        ]);
        let text = "package a;import java.util.*;\n\npublic class Main { Board b; class Die {} }\n\n\n class Board { Piece p; }\nclass Piece {}\n";
        assert_eq!((&*source.text, used), (text, vec![2, 1]));
        assert_eq!(source.joined, [("Board.java".into(), 4), ("Piece.java".into(), 7)]);
    }

    #[test]
    fn what_is_found_beside_the_source_is_not_joined_to_it() {
        let (source, used) = whole(&[
            ("a.cpp", "#include \"pch.h\"\n"),
            ("pch.cpp", "#include \"pch.h\""),
            ("b.cpp", "{}"),
        ]);
        assert_eq!((source.joined.len(), used), (0, vec![0]));
        let (source, used) = whole(&[
            ("a.py", "import sys, board\nf(1, kim)"),
            ("kim.py", ""),
            ("board.py", "a = {}"),
        ]);
        assert_eq!((source.joined.len(), used), (0, vec![1]));
    }
}
