//! The headers and modules that a program finds beside itself.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use yut_check::source::Source;

use crate::files;

/// A file that a program may be allowed to load.
#[derive(Clone, Copy)]
pub struct Loadable<'a> {
    /// What the caller knows it by.
    pub id: usize,
    /// Its path under the names that its student gave.
    pub names: &'a [String],
    pub path: &'a Path,
}

/// Such files, by the name in lower case with which a source asks for each.
pub struct Library<'a>(HashMap<String, Vec<Loadable<'a>>>);

impl<'a> Library<'a> {
    pub fn new(files: impl IntoIterator<Item = Loadable<'a>>) -> Self {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for file in files {
            // Python loads this file when its folder is imported.
            let name = file.names.iter().rfind(|name| *name != "__init__.py");
            by_name
                .entry(name.map(|name| name.to_lowercase()).unwrap_or_default())
                .or_default()
                .push(file);
        }
        Self(by_name)
    }

    /// What the source at `names` loads, and what that loads in turn, each with its bytes.
    pub fn loaded_by(&self, source: &Source, names: &[String]) -> Vec<(Loadable<'a>, Vec<u8>)> {
        let mut asked = source.loaded_names();
        let mut loaded = BTreeMap::new();
        loop {
            let is_new = |file: &&Loadable| {
                let way = &file.names[shared_parts(names, file.names)..];
                let mut folders = way.iter().rev().skip(1);
                file.names != names
                    && !loaded.contains_key(file.names)
                    && folders.all(|folder| asked.contains(&folder.to_lowercase()))
            };
            let mut named = asked.iter().filter_map(|name| self.0.get(name)).flatten();
            let Some(&file) = named.find(is_new) else { break };
            let bytes = files::read(file.path).ok();
            if let Some(bytes) = &bytes {
                let text = yut_input::decode(bytes);
                asked.extend(Source::new("", source.language, &text).loaded_names());
            }
            loaded.insert(file.names, bytes.map(|bytes| (file, bytes)));
        }
        loaded.into_values().flatten().collect()
    }
}

/// How many parts two paths open with together.
pub fn shared_parts(one: &[String], other: &[String]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
