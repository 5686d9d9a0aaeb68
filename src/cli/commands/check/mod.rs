//! `yut check`: one solution, a command, or a whole class.

mod apply;
mod class;
mod memory;
mod notes;
mod one;
mod sources;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use yut_check::judge::Limits;
use yut_check::source::{Source, SourceLanguage};
use yut_check::{Checked, Observer, Options};
use yut_diagnose::Catalogue;
use yut_report::check::{Hint, Subject};
use yut_report::{Language, Words, tr};

use super::{Context, Exit};
use crate::error::Result;
use crate::input;
use crate::options::{Json, help};
use crate::run::{LocalMachine, Pool, Program, Seclusion};

/// More would only run more inputs that turn out not to be needed.
const JOBS_FOR_ONE: usize = 4;
const MOST_JOBS: usize = 256;
/// A command may compile its source on every run.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    #[arg(display_order = 0, help = help!(
        "C, C++, Java, Kotlin, Python, Rust or JavaScript source;\nseveral, a folder or a zip for a class",
        "C, C++, Java, Kotlin, Python, Rust, JavaScript 소스 파일.\n여러 개나 폴더, zip을 주면 한꺼번에 검사"))]
    paths: Vec<PathBuf>,
    #[arg(last = true, help = help!("Or any command, after --", "또는 -- 뒤에 실행할 명령"))]
    command: Vec<OsString>,
    #[command(flatten)]
    format: Json,
    #[arg(long, value_name = "FILE", help = help!(
        "Also write the report as a page", "결과를 웹 페이지로도 저장"))]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "command", help = help!(
        "Also write a table with a row for each student", "학생마다 한 줄씩 표로도 저장"))]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", conflicts_with = "command", help = help!(
        "Also write a page for each student", "학생에게 돌려줄 페이지도 한 장씩 저장"))]
    reports: Option<PathBuf>,
    #[arg(long, value_name = "ROLLS", help = help!("Ask this input first", "이 입력부터 실행"))]
    input: Vec<OsString>,
    #[arg(long, value_name = "1|2|3", value_parser = clap::value_parser!(u8).range(1..=3), help = help!(
        "Tell only the input; the cause too; the line too", "반례만 / 원인까지 / 틀린 줄까지만 보기"))]
    hint: Option<u8>,
    #[arg(long, help = help!("Also show the plays, turn by turn", "턴별 진행도 보기"))]
    plays: bool,
    #[arg(long, conflicts_with_all = ["command", "csv", "hint", "no_lines", "watch"], help = help!(
        "Make the edit, and keep the original beside it", "파일을 고치고 원본은 옆에 남기기"))]
    apply: bool,
    #[arg(long, conflicts_with_all = ["command", "csv"], help = help!(
        "Check again at each save", "저장할 때마다 다시 검사"))]
    watch: bool,
    #[arg(long, value_name = "N", help = help!(
        "Inputs to try (default: up to 500)", "시도할 입력의 수 (기본값: 최대 500)"))]
    runs: Option<NonZero<usize>>,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds, help = help!(
        "Time for a program's whole check (default: 60)", "프로그램 하나를 검사하는 시간 (기본값: 60)"))]
    time: Duration,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help!(
        "Time for one run (default: 10 to 60, by language)", "실행 1회당 제한 시간 (기본값: 언어별 10~60)"))]
    timeout: Option<Duration>,
    #[arg(long, value_name = "MIB", help = help!(
        "Memory for one run (default: twice the judge's)", "실행 1회당 메모리 제한 (기본값: 백준의 2배)"))]
    memory: Option<NonZero<u32>>,
    #[arg(long, value_name = "N", help = help!(
        "Runs at once (default: the cores; up to 4 for\none program)",
        "동시 실행 수 (기본값: 코어 수,\n프로그램 하나에는 최대 4)"))]
    jobs: Option<NonZero<usize>>,
    #[arg(long, help = help!("Do not search for the faulty line", "틀린 줄은 찾지 않기"))]
    no_lines: bool,
    #[arg(long, conflicts_with = "command", help = help!(
        "Run a class's programs that could change your\nfiles, even where yut cannot stop them",
        "내 파일을 바꿀 수 있는 제출물을 yut이 막을 수\n없는 컴퓨터에서도 실행"))]
    unconfined: bool,
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(String::new)
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let began = Instant::now();
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("YUT_LOG", "off"))
        .format(move |log, entry| {
            writeln!(log, "[{:6.2} s] {}", began.elapsed().as_secs_f32(), entry.args())
        })
        .init();
    match args.is_class() {
        true if args.apply || args.watch => Err(OneFileOnly.into()),
        true => class::run(context, args),
        false => one::run(context, args),
    }
}

struct OneFileOnly;

impl Words for OneFileOnly {
    fn words(&self, language: Language) -> String {
        tr!(
            language,
            "--apply and --watch take one file",
            "--apply와 --watch에는 파일을 하나만 지정하세요"
        )
    }
}

impl Args {
    /// With pages for students, the hint is for those, and the tutor is told all.
    fn hint(&self) -> Hint {
        if self.reports.is_some() { Hint::Edit } else { self.students_hint() }
    }

    fn students_hint(&self) -> Hint {
        self.hint.map_or(Hint::Edit, Hint::of_degree)
    }

    fn is_class(&self) -> bool {
        let holds_files = |path: &PathBuf| path.is_dir() || class::is_zip(path);
        self.paths.len() > 1
            || self.paths.iter().any(holds_files)
            || self.csv.is_some()
            || self.reports.is_some()
    }

    /// What no submission may read.
    fn private_paths(&self) -> Vec<PathBuf> {
        let outputs = [&self.html, &self.csv, &self.reports].into_iter().flatten();
        self.paths.iter().chain(outputs).cloned().collect()
    }

    fn options(&self, usual: Options, first: &[Vec<u8>]) -> Options {
        let limits = Limits {
            time: self.timeout.unwrap_or(usual.limits.time),
            mebibytes: self.memory.map_or(usual.limits.mebibytes, NonZero::get),
        };
        let finds_lines = !self.no_lines && self.hint() >= Hint::Line;
        Options { runs: self.runs.map(NonZero::get), first: first.into(), limits, finds_lines }
    }
}

/// What all checks of one command share.
struct Checker<'a> {
    args: &'a Args,
    catalogue: Catalogue,
    pool: Pool,
    seclusion: Seclusion,
    /// Those of `--input`.
    inputs: Vec<Vec<u8>>,
}

impl<'a> Checker<'a> {
    fn new(Context { console, game, .. }: &Context, args: &'a Args) -> Result<Self> {
        let inputs = args
            .input
            .iter()
            .map(|rolls| input::one_game(*console, game, std::slice::from_ref(rolls)))
            .collect::<Result<_>>()?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let usual = if args.is_class() { cores } else { cores.min(JOBS_FOR_ONE) };
        let jobs = args.jobs.map_or(usual, NonZero::get).min(MOST_JOBS);
        let seclusion = Seclusion::new(args.private_paths());
        Ok(Self {
            args,
            catalogue: Catalogue::new(game)?,
            pool: Pool::new(jobs)?,
            seclusion,
            inputs,
        })
    }

    fn check_source(
        &self,
        path: &Path,
        source: &Source,
        first: &[Vec<u8>],
        observer: &mut dyn Observer,
    ) -> Result<Checked> {
        let machine = LocalMachine::new(&self.pool, path, self.args.time);
        self.check_on(&machine, source, first, observer)
    }

    /// The source is taken to lie at `path`, in a `folder` that holds only that student's files.
    fn check_submission(&self, folder: &Path, path: &Path, source: &Source) -> Result<Checked> {
        let machine =
            self.seclusion.machine(&self.pool, source.language, folder, path, self.args.time)?;
        self.check_on(&machine, source, &self.inputs, &mut ())
    }

    fn check_on(
        &self,
        machine: &LocalMachine,
        source: &Source,
        first: &[Vec<u8>],
        observer: &mut dyn Observer,
    ) -> Result<Checked> {
        let options = self.args.options(Options::usual(source.language), first);
        let check = yut_check::check(machine, &self.catalogue, source, &options, observer);
        Ok(pollster::block_on(check)?)
    }

    fn check_command(
        &self,
        language: SourceLanguage,
        observer: &mut dyn Observer,
    ) -> Result<Checked> {
        let mut usual = Options::usual(language);
        usual.limits.time = COMMAND_TIMEOUT;
        let (options, program) =
            (self.args.options(usual, &self.inputs), Program::of_command(&self.args.command));
        let machine = LocalMachine::new(&self.pool, Path::new(""), self.args.time);
        Ok(pollster::block_on(yut_check::check_program(
            &machine,
            &self.catalogue,
            program,
            &options,
            observer,
        ))?)
    }

    fn subject<'s>(
        &'s self,
        name: &'s str,
        language: SourceLanguage,
        source: Option<&'s Source>,
    ) -> Subject<'s> {
        let allowance = self.catalogue.game().is_standard().then_some(language.syntax().allowance);
        Subject {
            name,
            source,
            allowance,
            names_flags: true,
            hint: self.args.hint(),
            first: &self.inputs,
            earlier: &[],
        }
    }
}
