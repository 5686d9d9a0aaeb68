//! Parses the arguments, with the parser's own headings and errors translated.

use std::ffi::OsString;

use anstyle::Style;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches};
use clap_complete::Shell;
use yut_report::text::plain;
use yut_report::{Language, Words, tr};

use crate::args::Cli;
use crate::console::Console;
use crate::error::Result;
use crate::options::BETWEEN_LANGUAGES;

/// That of `--lang`, or else the locale's. It is needed before parsing, for help and errors.
pub fn language(arguments: &[OsString]) -> Language {
    let words = arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    let mut words = words.flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    let tag = words.nth(1).map(str::to_owned).or_else(sys_locale::get_locale);
    Language::of_locale(&tag.unwrap_or_default())
}

/// Gives `None` after printing the help or the version.
pub fn parse(console: Console, arguments: &[OsString]) -> Result<Option<Cli>> {
    let parse =
        |command: clap::Command| Cli::from_arg_matches(&command.try_get_matches_from(arguments)?);
    // Translating every command takes a while, and matters only for help and errors.
    match parse(Cli::command()).or_else(|_| parse(command(console.language))) {
        Ok(cli) => Ok(Some(cli)),
        Err(error) if error.use_stderr() => Err(UsageError(error).into()),
        Err(shown) => console.print(&shown.render().ansi().to_string()).map(|()| None),
    }
}

pub fn help(language: Language) -> String {
    command(language).render_help().ansi().to_string()
}

pub fn completions(language: Language, shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(language), "yut", &mut script);
    String::from_utf8_lossy(&script).into()
}

fn command(language: Language) -> clap::Command {
    let mut command = translate(language, Cli::command());
    command.build();
    if let Some(help) = command.find_subcommand_mut("help") {
        let about = tr!(language, "Print the help of a command", "명령의 도움말을 출력합니다");
        *help = help.clone().about(about);
    }
    command
}

fn translate(language: Language, command: clap::Command) -> clap::Command {
    let pick = |both: Option<&StyledStr>| {
        let both = both.map(|text| text.ansi().to_string()).unwrap_or_default();
        let (english, korean) = both.split_once(BETWEEN_LANGUAGES).unwrap_or((&both, &both));
        String::from(if language == Language::Ko { korean } else { english })
    };
    let (about, examples) = (pick(command.get_about()), pick(command.get_after_help()));
    let (bold, usage) = (Style::new().bold().underline(), tr!(language, "Usage:", "사용법:"));
    let template =
        format!("{{about}}\n\n{bold}{usage}{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .about(about)
        .after_help(examples)
        .help_template(template)
        .subcommand_help_heading(tr!(language, "Commands", "명령"))
        .mut_args(|arg| {
            let heading = match arg.is_positional() {
                true => tr!(language, "Arguments", "인자"),
                false => tr!(language, "Options", "옵션"),
            };
            let (help, has_value) = (pick(arg.get_help()), arg.get_action().takes_values());
            let arg = arg.help(help).help_heading(heading);
            arg.hide_possible_values(has_value).hide_default_value(has_value)
        })
        .mut_subcommands(|subcommand| translate(language, subcommand))
}

/// Arguments that make no sense.
struct UsageError(clap::Error);

impl Words for UsageError {
    fn words(&self, language: Language) -> String {
        let error = &self.0;
        let context =
            |kind| error.get(kind).map(|value| plain(&value.to_string())).unwrap_or_default();
        let (arg, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
        let (valid, prior) = (context(ContextKind::ValidValue), context(ContextKind::PriorArg));
        let command = context(ContextKind::InvalidSubcommand);
        let problem = match error.kind() {
            ErrorKind::InvalidSubcommand if command.starts_with(char::is_numeric) => tr!(
                language,
                "rolls need a command before them: yut solve {command} ...",
                "주사위 눈 앞에 명령을 쓰세요: yut solve {command} ..."
            ),
            ErrorKind::InvalidSubcommand if command.contains('.') => tr!(
                language,
                "a file needs a command before it: yut check {command}",
                "파일 앞에 명령을 쓰세요: yut check {command}"
            ),
            ErrorKind::InvalidSubcommand => {
                tr!(language, "unknown command: {command}", "없는 명령입니다: {command}")
            }
            ErrorKind::UnknownArgument => {
                tr!(language, "unexpected argument: {arg}", "알 수 없는 인자입니다: {arg}")
            }
            ErrorKind::MissingRequiredArgument => {
                tr!(language, "missing: {arg}", "빠진 인자가 있습니다: {arg}")
            }
            ErrorKind::ArgumentConflict if arg == prior => {
                tr!(language, "{arg} is given twice", "{arg} 옵션이 두 번 나옵니다")
            }
            ErrorKind::ArgumentConflict => {
                tr!(language, "give {arg} or {prior}, not both", "{arg}, {prior} 중 하나만 쓰세요")
            }
            ErrorKind::InvalidValue if value.is_empty() => {
                tr!(language, "{arg} needs a value", "{arg}의 값이 없습니다")
            }
            ErrorKind::InvalidValue => tr!(
                language,
                "{arg} cannot be \"{value}\"; use one of {valid}",
                "{arg}의 값 \"{value}\"은(는) 쓸 수 없습니다. {valid} 중에서 고르세요"
            ),
            ErrorKind::ValueValidation if arg.starts_with("--got") => {
                tr!(
                    language,
                    "{arg} needs a whole number, not \"{value}\"",
                    "{arg}에는 정수를 쓰세요: \"{value}\""
                )
            }
            ErrorKind::ValueValidation => tr!(
                language,
                "{arg} needs a number above zero, not \"{value}\"",
                "{arg}에는 0보다 큰 수를 쓰세요: \"{value}\""
            ),
            _ => tr!(
                language,
                "cannot make sense of the argument {arg}",
                "인자를 이해할 수 없습니다: {arg}"
            ),
        };
        let meant = context(ContextKind::SuggestedSubcommand) + &context(ContextKind::SuggestedArg);
        match meant.as_str() {
            "" => tr!(
                language,
                "{problem}\nAdd --help to see the usage.",
                "{problem}\n사용법은 --help로 볼 수 있습니다."
            ),
            _ => tr!(
                language,
                "{problem}\nDid you mean {meant}?",
                "{problem}\n혹시 이것을 찾으셨나요? {meant}"
            ),
        }
    }
}
