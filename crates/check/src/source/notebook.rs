//! The program in a Jupyter notebook: its Python cells, or a file that a cell writes.
//!
//! Whichever it is, each line keeps its place among the lines of all the code cells.

use serde::Deserialize;

use super::saved::extension;
use super::{Source, SourceLanguage};

/// A cell that begins with one of these magics is still run as Python.
const PYTHON_MAGICS: [&str; 8] =
    ["time", "timeit", "capture", "prun", "debug", "python", "python3", "pypy"];

pub(super) struct Notebook {
    lines: Vec<(Use, String)>,
}

/// What becomes of a line.
#[derive(Clone, PartialEq, Eq)]
enum Use {
    Python,
    /// It is written to the file of this name.
    File(String),
    /// Only Jupyter or another tool understands it, or a later cell overwrites it.
    Nothing,
}

#[derive(Deserialize)]
struct Saved {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    /// A string, or a list of them.
    source: serde_json::Value,
}

impl Notebook {
    pub fn parse(json: &str) -> Option<Self> {
        let saved: Saved = serde_json::from_str(json).ok()?;
        let mut notebook = Self { lines: Vec::new() };
        for Cell { source, .. } in saved.cells.iter().filter(|cell| cell.cell_type == "code") {
            let parts = source.as_array().map_or(std::slice::from_ref(source), Vec::as_slice);
            notebook.add_cell(&parts.iter().filter_map(|part| part.as_str()).collect::<String>());
        }
        Some(notebook)
    }

    fn add_cell(&mut self, cell: &str) {
        let mut current = Use::Python;
        let mut is_opening = true;
        for line in cell.lines() {
            let magic = line.trim_start().strip_prefix("%%");
            if is_opening && let Some(magic) = magic {
                current = self.use_after(magic);
                // What a magic runs as Python may begin with another magic.
                is_opening = current == Use::Python;
                self.lines.push((Use::Nothing, line.into()));
                continue;
            }
            is_opening &= line.trim().is_empty();
            let is_command = current == Use::Python && line.starts_with(['%', '!']);
            let its_use = if is_command { Use::Nothing } else { current.clone() };
            self.lines.push((its_use, line.into()));
        }
    }

    /// `%%writefile NAME` replaces that file, unless it is told to append. `%%file` is the same.
    fn use_after(&mut self, magic: &str) -> Use {
        let mut words = magic.split_whitespace();
        let command = words.next().unwrap_or_default();
        if PYTHON_MAGICS.contains(&command) {
            return Use::Python;
        }
        if !["writefile", "file"].contains(&command) {
            return Use::Nothing;
        }
        let (appends, path): (Vec<_>, Vec<_>) =
            words.partition(|word| ["-a", "--append"].contains(word));
        let path = path.join(" ");
        let name = path.trim_matches(['"', '\'']).rsplit(['/', '\\']).next().unwrap_or_default();
        let file = Use::File(name.into());
        if appends.is_empty() {
            for (its_use, _) in self.lines.iter_mut().filter(|(its_use, _)| *its_use == file) {
                *its_use = Use::Nothing;
            }
        }
        file
    }

    /// The name and the text of each file that it writes, in order.
    pub fn files(&self) -> Vec<(String, String)> {
        let mut files: Vec<(String, String)> = Vec::new();
        for (its_use, _) in &self.lines {
            if let Use::File(name) = its_use
                && files.iter().all(|(known, _)| known != name)
            {
                files.push((name.clone(), self.text(its_use)));
            }
        }
        files
    }

    /// The lines that have another use are left empty.
    fn text(&self, wanted: &Use) -> String {
        let mut text = String::new();
        for (its_use, line) in &self.lines {
            if its_use == wanted {
                text.push_str(line);
            }
            text.push('\n');
        }
        text
    }

    /// Of the programs that it holds, this is the one most like an attempt, and then the last written.
    pub fn program(&self) -> Option<Source> {
        let mut sources = vec![Source::new("", SourceLanguage::Python, &self.text(&Use::Python))];
        for (name, text) in self.files() {
            if let Some(language) = SourceLanguage::from_extension(extension(&name)) {
                sources.push(Source::new(&name, language, &text));
            }
        }
        sources.retain(|source| !source.text.trim().is_empty());
        let spare: Vec<_> = sources.iter().filter(|source| source.may_be_part()).collect();
        let programs = sources.iter().map(|source| {
            let (whole, used) = source.with_parts(&spare);
            let parts = used.iter().map(|&nth| spare[nth].likeness());
            let likeness = parts.fold(source.likeness(), Ord::max);
            ((source.can_start(), likeness, used.len()), whole)
        });
        programs.max_by_key(|(merit, _)| *merit).map(|(_, whole)| whole)
    }
}

#[cfg(test)]
mod tests {
    use SourceLanguage::*;
    use serde_json::json;

    use super::*;

    fn program(cells: &[&str]) -> Source {
        let mut cells: Vec<_> =
            cells.iter().map(|cell| json!({ "cell_type": "code", "source": [cell] })).collect();
        cells.push(json!({ "cell_type": "markdown", "source": "notes" }));
        Source::of_file("a.ipynb", json!({ "cells": cells }).to_string().into()).unwrap()
    }

    #[test]
    fn only_python_is_run_as_python_and_lines_keep_their_numbers() {
        for (cells, language, text) in [
            (&["%%time\na = 1", "!ls\nprint(a)"][..], Python, "\na = 1\n\nprint(a)\n"),
            (&["%%writefile input.txt\n1 2 3", "print(1)"], Python, "\n\nprint(1)\n"),
            (&["\n%%bash\nls -l", "print(1)"], Python, "\n\n\nprint(1)\n"),
            (&["import os", "%%file 'my a.c'\nint main() {}"], C, "\n\nint main() {}\n"),
            (&["%%writefile a.py\nold", "%%writefile a.py\nnew"], Python, "\n\n\nnew\n"),
            (&["%%writefile a.py\none", "%%writefile -a a.py\ntwo"], Python, "\none\n\ntwo\n"),
        ] {
            let source = program(cells);
            assert_eq!((source.language, &*source.text), (language, text));
            assert!(source.name == "a.ipynb" && !source.is_whole_file());
        }
    }

    #[test]
    fn a_written_module_is_no_program_of_its_own() {
        let source = program(&["%%writefile board.py\n# 17825", "import board"]);
        assert_eq!(source.text.trim(), "import board");
        assert_eq!(source.written_files()[0].0, "board.py");
    }
}
