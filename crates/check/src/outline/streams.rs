//! Which statements read or print, as far as the names that they call tell.

use super::{Code, Statement};

const READS: [&str; 12] = [
    "input",
    "readline",
    "readLine",
    "readln",
    "read_line",
    "scanf",
    "scanf_s",
    "cin",
    "nextInt",
    "getchar",
    "getline",
    "system",
];
const PRINTS: [&str; 7] = ["print", "printf", "println", "puts", "cout", "log", "write"];
/// Output is often gathered in a buffer first, but most calls of these only add to a list.
const APPENDS: [&str; 1] = ["append"];
const STANDARD_ERROR: [&str; 3] = ["stderr", "cerr", "err"];
/// What follows the name in a call, in a use of a C++ stream, and in a use of a Rust macro.
const AFTER_CALLEE: [&str; 4] = ["(", "<<", ">>", "!"];

impl Statement<'_> {
    pub fn reads_input(self) -> bool {
        self.calls_one_of(&READS)
    }

    pub fn prints_to_stdout(self) -> bool {
        self.calls_one_of(&PRINTS) && !self.head().has(&STANDARD_ERROR)
    }

    /// Whether it prints to any stream, or appends to what may be a buffer of output.
    pub fn may_make_output(self) -> bool {
        self.calls_one_of(&PRINTS) || self.calls_one_of(&APPENDS)
    }

    /// Whether its body names a way to make output, in a call or not.
    pub fn body_mentions_output(self) -> bool {
        self.descendants().any(|inner| inner.head().has(&PRINTS) || inner.head().has(&APPENDS))
    }

    fn calls_one_of(self, names: &[&str]) -> bool {
        let is_call = |token: Code| token.is(names) && token.next().is(&AFTER_CALLEE);
        (self.is_executed() || self.is_loop()) && self.head().tokens().any(is_call)
    }
}
