//! Confinement on macOS, by its `sandbox-exec`. Other systems have none, and never come here.
//!
//! In a profile, the later rule wins. Paths are passed as parameters, so none needs quoting.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use super::Confinement;

const NO_CHANGES: &str = r#"(version 1) (allow default) (deny network*) (deny appleevent-send)
    (deny file-write*)
    (allow file-write* (subpath (param "OWN")) (literal "/dev/null") (subpath "/dev/fd"))"#;

/// The loader opens the root folder. Without the last rules, a program could ask the system for
/// the environment of yut.
const NO_READING: &str = r#"(deny file-read-data)
    (allow file-read-data (literal "/") (subpath (param "OWN")) (literal "/dev/null") (subpath "/dev/fd")
        (literal "/dev/dtracehelper") (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))
    (deny process-info*) (allow process-info* (target self) (target same-sandbox))
    (deny sysctl-read (sysctl-name-regex #"procargs"))"#;

/// The sanitizers talk to `atos`, which names the line, over a new terminal. Only a terminal that
/// was made inside the sandbox has this extension, so the user's own stay out of reach.
const NEW_TERMINALS: &str = r#"(allow file-read-data file-write* (literal "/dev/ptmx")
    (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))"#;

/// The compilers in `/usr/bin` note here where the real ones are, whatever `TMPDIR` says.
const XCRUN_CACHE: &str =
    r#"(allow file-write* (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))"#;

pub fn command(program: &OsStr, confinement: &Confinement) -> Command {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut rules = vec![NO_CHANGES.to_owned()];
    command.arg("-D").arg(parameter("OWN", &confinement.own));
    if let Some(readable) = &confinement.readable {
        rules.push(NO_READING.into());
        for (nth, path) in readable.iter().enumerate() {
            let name = format!("READ{nth}");
            rules.push(format!(r#"(allow file-read-data (subpath (param "{name}")))"#));
            command.arg("-D").arg(parameter(&name, path));
        }
    }
    rules.push(if confinement.is_compiler { XCRUN_CACHE } else { NEW_TERMINALS }.into());
    command.arg("-p").arg(rules.join("\n")).arg(program);
    command
}

fn parameter(name: &str, path: &Path) -> OsString {
    let mut parameter = OsString::from(format!("{name}="));
    parameter.push(path);
    parameter
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_allowed_follows_what_is_denied() {
        let readable = Some(vec!["/a \"b\"".into()]);
        let confinement = Confinement { own: "/own".into(), readable, is_compiler: false };
        let command = command(OsStr::new("a.exe"), &confinement);
        let words: Vec<_> = command.get_args().map(|word| word.to_str().unwrap()).collect();
        assert_eq!(words[..5], ["-D", "OWN=/own", "-D", "READ0=/a \"b\"", "-p"]);
        let profile = words[5];
        let place = |rule| profile.find(rule).unwrap();
        assert!(place("(deny file-read-data)") < place("READ0"));
        assert!(place("(deny file-read-data)") < place("/dev/ptmx"));
        assert!(place("(deny file-write*)") < place("/dev/ptmx"));
        assert_eq!(profile.matches('(').count(), profile.matches(')').count());
    }
}
