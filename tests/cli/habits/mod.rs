//! `yut check` gets past habits, names no cause that it did not see, and runs programs as the judge does.

mod c;
mod fixed_input;
#[cfg(unix)]
mod harm;
mod java;
mod others;
mod python;
#[cfg(unix)]
mod systems;

use serde_json::{Value, json};

use crate::{Desk, Ran, YUT, program};

/// A search from `tests/programs/cores`, with code before and after it.
struct Learner {
    desk: Desk,
    name: &'static str,
    text: String,
}

impl Learner {
    fn new(name: &'static str, before: &str, after: &str) -> Self {
        let core = match name.rsplit('.').next().unwrap() {
            "py" => "core.py",
            "c" | "cpp" => "core.c",
            "java" => "Core.java",
            "kt" => "Core.kt",
            _ => "core.js",
        };
        let core = program(&format!("cores/{core}"));
        Self { desk: Desk::new(), name, text: format!("{before}\n{core}\n{after}\n") }
    }

    /// The centre scores 15, which nearly every game shows.
    fn with_typo(self) -> Self {
        assert!(self.text.contains("26, 25, 30"));
        Self { text: self.text.replace("26, 25, 30", "26, 15, 30"), ..self }
    }

    fn beside(self, name: &str, text: &str) -> Self {
        Self { desk: self.desk.with(name, text), ..self }
    }

    /// It also sees that the user's folder is left as it was.
    fn check_with(self, arguments: &[&str]) -> Value {
        let desk = self.desk.with(self.name, &self.text);
        let before = desk.list(".");
        let mut command = desk.command(YUT);
        command.args(["check", "--json", "--no-lines", "--runs", "6", "--time", "600"]);
        command.env("FORCE_COLOR", "1");
        let ran = Ran::from(command.args(arguments).arg(self.name));
        assert_eq!((desk.list("."), desk.read(self.name)), (before, self.text));
        let code = i32::from(!ran.stdout.contains(r#","verdict":"passed""#));
        ran.json(code)
    }

    fn check(self) -> Value {
        self.check_with(&[])
    }

    #[track_caller]
    fn passes(self) {
        let report = self.check();
        assert_eq!(json!([report["verdict"], report["habits"]]), json!(["passed", []]), "{report}");
    }

    /// `judged` is the judge's verdict and the cause.
    #[track_caller]
    fn has(self, habits: &[&str], judged: [&str; 2]) {
        let has_typo = self.text.contains("26, 15, 30");
        let report = self.check();
        let outer =
            json!([report["habits"], [report["verdict"], report["cause"]], report["mistakes"]]);
        assert_eq!(outer, json!([habits, judged, []]), "{report}");
        let logic = json!([report["logic"]["verdict"], report["logic"]["mistakes"]]);
        let expected =
            if has_typo { json!(["wrong-answer", typo()]) } else { json!(["passed", []]) };
        assert_eq!(logic, expected, "{report}");
    }

    #[track_caller]
    fn has_only_the_typo(self) {
        let report = self.with_typo().check();
        let summary = json!([report["habits"], report["cause"], report["mistakes"]]);
        assert_eq!(summary, json!([[], null, typo()]), "{report}");
    }

    #[track_caller]
    fn only_crashes(self) {
        let report = self.check();
        assert_eq!(json!([report["habits"], report["cause"]]), json!([[], "crash"]), "{report}");
    }
}

fn typo() -> Value {
    json!([{ "id": "wrong-score", "square": "inner-25", "score": 15 }])
}

const NO_FILE: [&str; 2] = ["runtime-error", "ignores-stdin"];
const WORDY: [&str; 2] = ["wrong-answer", "extra-output"];
const CRASH: [&str; 2] = ["runtime-error", "crash"];
