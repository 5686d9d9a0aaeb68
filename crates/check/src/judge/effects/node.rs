//! In JavaScript, all that touches the system comes from a module or from `process`.

use super::words::{Word, is_in};

/// Of `fs`, the functions that change something are known by name.
const PLAIN_MODULES: &str = "assert buffer events fs os path perf_hooks process readline \
    readline/promises url util";
const RISKY: &str = "eval Function createRequire mainModule getBuiltinModule dlopen execve _load \
    _linkedBinding writeFile appendFile copyFile createWriteStream WriteStream mkdir mkdtemp rmdir \
    symlink chmod chown utimes writeReport";
/// A solution may well have its own function or variable of such a name.
const COMMON_WORDS: &str = "open link unlink rename rm cp truncate promises";
const HARMLESS_SYNC: &str = "readFileSync readSync readdirSync existsSync statSync fstatSync \
    closeSync writeSync";

pub fn is_risky(word: Word) -> bool {
    if !word.is_name() {
        // An escape may spell a name.
        return word.is("\\") && word.at(1).text().starts_with("u00");
    }
    match word.text() {
        "require" => !word.is_followed_by(". main") && !loads_plain_module(word),
        "import" if word.is_called() => !loads_plain_module(word),
        "import" => !word.is_followed_by(".") && !is_plain(word.following().find_map(Word::string)),
        "from" => word.at(1).string().is_some() && !is_plain(word.at(1).string()),
        // A function's constructor is `Function`.
        "constructor" => word.is_member(),
        "binding" | "kill" => word.at(-2).is("process"),
        "fs" | "process" | "module" | "globalThis" => word.is_followed_by("["),
        // It is an option of `readFileSync`.
        "flag" => word.is_followed_by(":") && word.at(2).string().is_some_and(|flag| flag != "r"),
        _ if word.is(COMMON_WORDS) => word.is_member() && word.is_called() || is_imported(word),
        name if name.ends_with("Sync") => !word.is(HARMLESS_SYNC),
        _ => word.is(RISKY),
    }
}

fn loads_plain_module(loader: Word) -> bool {
    loader.is_called()
        && is_plain(loader.at(2).string())
        && loader.at(3).is(")")
        && !loader.at(4).is("[")
}

fn is_plain(module: Option<&str>) -> bool {
    module.is_some_and(|module| is_in(PLAIN_MODULES, module.trim_start_matches("node:")))
}

/// Whether it is taken from a module, as in `{ rm } = require("fs")` or `fs.rm`.
fn is_imported(word: Word) -> bool {
    let mut rest = word.following().skip_while(|next| next.is_name() || next.is(", :"));
    let is_listed = rest.next().is_some_and(|end| {
        end.is("}") && (end.is_followed_by("from") || end.at(2).is("require fs"))
    });
    is_listed || word.is_member() && word.at(-2).is("fs )")
}
