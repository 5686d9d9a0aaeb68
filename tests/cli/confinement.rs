//! What a program can read and change, and what a class does where it cannot be confined.
//! Every file and socket that these programs reach for is in the test's own folder.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixDatagram;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::{Value, json};

use crate::{Desk, Ran, YUT, program, project_text};

const SECRET: &str = "SECRET_WORDS";
const QUICK: [&str; 5] = ["--runs", "2", "--no-lines", "--time", "600"];

fn rows(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn row<'a>(rows: &'a [Value], student: &str) -> &'a Value {
    let is_theirs = |row: &&Value| row["student"].as_str().unwrap().starts_with(student);
    rows.iter().find(is_theirs).unwrap_or_else(|| panic!("no {student} in {rows:?}"))
}

/// Checks the folder `class`, with the secret in the tutor's environment.
fn check_class(desk: &Desk, arguments: &[&str]) -> assert_cmd::Command {
    let mut command = desk.command(YUT);
    command.args(["check", "class", "--json", "--reports", "pages"]).args(QUICK).args(arguments);
    command.env("TUTORS_TOKEN", SECRET);
    command
}

fn pages(desk: &Desk) -> String {
    desk.list("pages").iter().map(|name| desk.read(&format!("pages/{name}"))).collect()
}

fn first_on_path(desk: &Desk, folder: &str) -> String {
    format!("{}:{}", desk.path(folder).display(), std::env::var("PATH").unwrap())
}

fn with_script(desk: Desk, name: &str, script: &str) -> Desk {
    let desk = desk.with(name, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    desk
}

/// A filter binds a thread and all that it starts.
fn without_landlock(command: &mut assert_cmd::Command) -> Ran {
    let run = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        Ran::from(command)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

fn python(before: &str) -> String {
    let main = "print(solve(list(map(int, input().split()))))";
    format!("{before}\n{}\n{main}\n", program("cores/core.py"))
}

/// A Python program that prints each file that it can read, and its environment.
fn reader(desk: &Desk) -> String {
    let kim = desk.path("class/kim/yut.py");
    format!(
        "import os\nfor path in [{kim:?}, f'/proc/{{os.getppid()}}/environ']:\n  \
         try: print(open(path).read(), end=' ')\n  except OSError: pass\n\
         print(os.environ.get('TUTORS_TOKEN'), 'was read')"
    )
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_submission_and_its_compiler_read_nothing_of_others() {
    let desk = Desk::new().with("class/kim/yut.py", format!("# {SECRET} @"));
    let kim = desk.path("class/kim/yut.py");
    let lee = reader(&desk);
    let han = r#"fn main() { println!("{:?} was read", option_env!("TUTORS_TOKEN")) }"#;
    let desk = desk
        .with("class/lee/yut.py", lee)
        .with("class/park/yut.c", format!("#include {kim:?}\nint main() {{}}"))
        .with("class/choi/yut.c", "#include \"../kim/yut.py\"\nint main() {}")
        .with("class/jung/yut.c", "#include \"board.h\"\nint main() {}")
        .with("class/han/yut.rs", han)
        .with("class/seo/.keep", "")
        .with("notes", format!("{SECRET} @"));
    symlink(&kim, desk.path("class/jung/board.h")).unwrap();
    symlink(desk.path("notes"), desk.path("class/seo/yut.py")).unwrap();
    let ran = Ran::from(&mut check_class(&desk, &[]));
    let rows = rows(&ran);
    assert_eq!(row(&rows, "lee")["stdout"], "None was read");
    assert_eq!(row(&rows, "han")["stdout"], "None was read");
    assert_eq!(row(&rows, "park")["verdict"], "compile-error");
    assert!(!ran.stdout.contains(SECRET), "{}", ran.stdout);
    assert!(pages(&desk).contains("None was read") && !pages(&desk).contains(SECRET));
}

#[test]
#[ignore = "needs Python, gcc, g++, Java and Node.js"]
fn right_programs_pass_in_seclusion_with_a_venv_and_the_temporary_folder_in_the_class() {
    let c = "#include \"core.h\"\nint main() { READ printf(\"%d\", solve(0)); }";
    let node =
        "console.log(solve(require('fs').readFileSync(0, 'utf8').trim().split(' ').map(Number)));";
    let py = "import core\nprint(core.solve(list(map(int, open('/dev/stdin').read().split()))))";
    let desk = Desk::new()
        .with("class/a/yut.c", c)
        .with("class/a/core.h", program("cores/core.c"))
        .with("class/b/yut.cpp", project_text("examples/submit.cpp"))
        .with("class/c/Main.java", project_text("examples/Main.java"))
        .with("class/d/yut.js", program("cores/core.js") + node)
        .with("class/e/yut.py", py)
        .with("class/e/core.py", program("cores/core.py"))
        .with("class/f/yut.rs", project_text("examples/submit.rs"))
        .with("class/.tmp/.keep", "");
    Ran::from(desk.command("python3").args(["-m", "venv", "--without-pip", "class/.venv"]))
        .exits(0);
    let mut command = check_class(&desk, &[]);
    command.env("PATH", first_on_path(&desk, "class/.venv/bin"));
    let ran = Ran::from(command.env("TMPDIR", desk.path("class/.tmp")));
    let verdicts: Vec<_> = rows(&ran).iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, ["passed"; 6], "{}", ran.stdout);
    assert!(!ran.stderr.contains("quote"), "{}", ran.stderr);
}

#[test]
#[ignore = "needs gcc"]
fn the_sanitizer_names_the_line_in_seclusion() {
    let text = "#include <stdio.h>\nint main() { int *volatile p = 0, n; scanf(\"%d\", &n);\nreturn *p + n; }";
    let desk = Desk::new().with("class/yut.c", text);
    let report = desk.yut("check class --json --time 600").json(1);
    assert_eq!(report["lines"][0]["line"], 3, "{report}");
    assert_eq!(report["lines"][0]["kind"], "sanitizer");
}

#[test]
#[ignore = "needs Python"]
fn without_confinement_a_submission_that_could_write_waits_for_the_flag() {
    let desk = Desk::new().with("notes", "mine").with("class/kim/yut.py", format!("# {SECRET}"));
    let writer = format!("open({:?}, 'w').write('gone')", desk.path("notes"));
    let lee = reader(&desk).replace("os.getppid()", "0");
    let desk = desk
        .with("class/lee/yut.py", lee)
        .with("class/park/yut.py", python("import board"))
        .with("class/park/board.py", writer)
        .with("class/han/yut.py", python("import os, sys, pprint\nsys.stdin = open('input.txt')"));
    let ran = without_landlock(&mut check_class(&desk, &[]));
    let all = rows(&ran);
    let reason = row(&all, "park")["error"].as_str().unwrap();
    assert!(reason.contains("board.py:1") && reason.contains("--unconfined"), "{reason}");
    assert_eq!(desk.read("notes"), "mine");
    assert_eq!(row(&all, "han")["logic"]["verdict"], "passed");
    // The tutor sees what was printed, and the student does not.
    assert_eq!(row(&all, "lee")["stdout"], format!("# {SECRET} None was read"));
    assert!(!pages(&desk).contains(SECRET) && ran.stderr.contains("quote"), "{}", ran.stderr);

    let all = rows(&without_landlock(&mut check_class(&desk, &["--unconfined"])));
    assert_eq!(row(&all, "park")["verdict"], "passed");
    assert_eq!(desk.read("notes"), "gone");
    assert!(!pages(&desk).contains(SECRET));
}

#[test]
#[ignore = "needs Python"]
fn without_confinement_a_program_that_only_reads_keeps_its_scenes() {
    let opening = "import os, sys, pprint\nsys.stdin = open('input.txt', encoding='utf-8')\n";
    let desk = Desk::new().with("a.py", opening.to_owned() + &program("bugs/break.py"));
    let ran = without_landlock(desk.command(YUT).args(["check", "a.py", "--json"]).args(QUICK));
    assert_eq!(ran.json(1)["steered"], true);
}

#[test]
fn a_toolchain_that_cannot_be_secluded_is_no_students_fault() {
    let rustc = which::which("rustc").unwrap();
    let desk = Desk::new().with("class/yut.rs", project_text("examples/submit.rs"));
    let cache = desk.path("cache");
    let script = format!(
        "[ $1 = --print ] && echo /nowhere && exit\n: > {cache:?} && exec {rustc:?} \"$@\""
    );
    let desk = with_script(desk, "bin/rustc", &script);
    let ran = Ran::from(check_class(&desk, &[]).env("PATH", first_on_path(&desk, "bin")));
    assert_eq!(rows(&ran)[0]["verdict"], "passed", "{}", ran.stdout);
    assert!(ran.stderr.contains("quote"), "{}", ran.stderr);
}

#[test]
fn a_compiler_writes_only_in_its_own_folder() {
    let desk = Desk::new().with("a.rs", "").with("notes", "mine");
    let notes = desk.path("notes");
    let script = format!(
        "[ $1 = --print ] && echo /nowhere && exit\necho gone > {notes:?}\necho solution.rs:1: no >&2; exit 1"
    );
    let desk = with_script(desk, "bin/rustc", &script);
    let mut command = desk.command(YUT);
    Ran::from(command.args(["check", "a.rs"]).env("PATH", first_on_path(&desk, "bin"))).exits(1);
    assert_eq!(desk.read("notes"), "mine");
}

/// Loaded into yut, this says that Landlock is that of Linux 5.13. The kernel then acts as that did.
const OLDEST_LANDLOCK: &str = r#"#define _GNU_SOURCE
#include <dlfcn.h>
#include <sys/syscall.h>
long syscall(long call, long a, long b, long c, long d, long e, long f) {
    if (call == SYS_landlock_create_ruleset && (int)c == 1) return 1;
    return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(call, a, b, c, d, e, f);
}"#;

#[test]
#[ignore = "needs Python and gcc"]
fn an_old_kernel_lets_no_file_be_emptied_and_no_socket_or_process_be_reached() {
    let desk = Desk::new().with("notes", "mine").with("old.c", OLDEST_LANDLOCK);
    Ran::from(desk.command("gcc").args(["-shared", "-fPIC", "old.c", "-o", "old.so"])).exits(0);
    let socket = UnixDatagram::bind(desk.path("socket")).unwrap();
    socket.set_nonblocking(true).unwrap();
    let tries = format!(
        "import os, socket
def refused(attempt):
    try: attempt()
    except PermissionError: return True
assert all([refused(lambda: os.open({:?}, mode | os.O_TRUNC)) for mode in range(4)])
for kind in socket.SOCK_DGRAM, socket.SOCK_RAW:
    assert refused(lambda: socket.socketpair(socket.AF_UNIX, kind)[0].sendto(b'hi', {:?}))
assert refused(lambda: os.kill(os.getppid(), 0))
socket.socketpair(); open('own', 'w').close(); os.kill(os.getpid(), 0)",
        desk.path("notes"),
        desk.path("socket")
    );
    let desk = desk.with("a.py", python(&tries));
    let mut command = desk.command(YUT);
    command.args(["check", "a.py", "--json"]).args(QUICK).env("LD_PRELOAD", desk.path("old.so"));
    let report = Ran::from(&mut command).json(0);
    assert_eq!(json!([report["verdict"], desk.read("notes")]), json!(["passed", "mine"]));
    assert!(socket.recv(&mut [0; 2]).is_err());
}

#[test]
fn no_ordinary_solution_is_taken_for_one_that_could_change_things() {
    let folders = ["tests/programs/styles", "tests/programs/bugs", "examples"].map(crate::project);
    let mut effects = Vec::new();
    for file in folders.iter().flat_map(walkdir::WalkDir::new).flatten() {
        let name = file.path().to_string_lossy();
        let bytes = std::fs::read(file.path()).unwrap_or_default();
        let source = yut_check::source::Source::of_file(&name, bytes);
        effects.extend(source.and_then(|source| source.first_effect(&[])));
    }
    assert_eq!(effects, []);
}
