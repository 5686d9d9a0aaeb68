//! What is wrong with a board file, and how to mend it.

use yut_game::{BoardFault, limits};
use yut_input::board::{BoardFileError, FileFault, SyntaxHint};

use crate::text::{excerpt, grouped, plain};
use crate::{Language, Words, tr};

impl Words for BoardFileError {
    fn words(&self, language: Language) -> String {
        let (file, line, problem) = (plain(&self.file), self.line, problem(language, &self.fault));
        tr!(language, "{file}, line {line}: {problem}", "{file} {line}번째 줄: {problem}")
    }
}

fn problem(language: Language, fault: &FileFault) -> String {
    match fault {
        FileFault::Syntax { message, line, hint } => {
            let (cause, line, fix) =
                (excerpt(message, 120), excerpt(line, 76), fix(language, *hint));
            tr!(
                language,
                "this is not TOML ({cause}); {fix}\n  {line}",
                "TOML 문법 오류입니다({cause}). {fix}\n  {line}"
            )
        }
        FileFault::UnknownKey { key, known } => tr!(
            language,
            "unknown key {}; the keys here are {known}",
            "알 수 없는 키입니다: {}. 여기에는 {known}만 쓸 수 있습니다",
            quote(key)
        ),
        FileFault::Number { key, min, max, found } => tr!(
            language,
            "{key} must be a whole number from {min} to {}; found {}",
            "{key} 값은 {min}부터 {}까지의 정수여야 합니다. 지금 값: {}",
            grouped(*max as u64),
            excerpt(found, 24)
        ),
        FileFault::NotAName { key } => tr!(
            language,
            "{key} must be the name of a square, in quotes",
            "{key}에는 칸 이름을 따옴표 안에 적으세요"
        ),
        FileFault::NoSection => tr!(
            language,
            "begin the squares with the line [squares]",
            "칸 목록은 [squares] 줄로 시작하세요"
        ),
        FileFault::SettingAmongSquares(key) => {
            tr!(language, "move {key} above [squares]", "{key} 줄을 [squares] 위로 옮기세요")
        }
        FileFault::NotASquare(name) => tr!(
            language,
            "write square {} like {{ score = 2, next = \"finish\" }}",
            "{} 칸은 {{ score = 2, next = \"finish\" }} 형식으로 적으세요",
            quote(name)
        ),
        FileFault::Undecodable(name) => tr!(
            language,
            "the name {} holds bytes that are not text; type it again, and save the file in UTF-8",
            "칸 이름 {}에 깨진 글자가 있습니다. 다시 입력하고 UTF-8로 저장하세요",
            quote(name)
        ),
        FileFault::FinishGiven => tr!(
            language,
            "\"finish\" is implied; remove it",
            "\"finish\" 칸은 자동으로 생깁니다. 이 줄을 지우세요"
        ),
        FileFault::NoRedArrow(name) => tr!(
            language,
            "square {} has no ordinary arrow; add next = \"finish\", or another square",
            "{} 칸에 기본 화살표가 없습니다. next = \"finish\"처럼 다음 칸을 적으세요",
            quote(name)
        ),
        FileFault::Board { square, fault } => unsound(language, &quote(square), fault),
    }
}

fn fix(language: Language, hint: SyntaxHint) -> String {
    match hint {
        SyntaxHint::Duplicate => {
            tr!(language, "give each name once", "같은 이름은 한 번만 적으세요")
        }
        SyntaxHint::Typography => tr!(
            language,
            "use plain spaces and straight \"quotes\"",
            "일반 공백과 곧은 \"따옴표\"를 쓰세요"
        ),
        SyntaxHint::Form => tr!(
            language,
            "write a square like \"name\" = {{ score = 2, next = \"finish\" }}, names in quotes",
            "칸은 \"이름\" = {{ score = 2, next = \"finish\" }} 형식으로, 이름은 따옴표 안에 적으세요"
        ),
    }
}

fn unsound(language: Language, name: &str, fault: &BoardFault) -> String {
    match fault {
        BoardFault::Missing => tr!(
            language,
            "there is no \"start\" square; add start = {{ next = \"...\" }}",
            "\"start\" 칸이 없습니다. start = {{ next = \"...\" }} 줄을 추가하세요"
        ),
        BoardFault::TooMany => tr!(
            language,
            "square {name} is past the limit of {} squares, finish included; remove some",
            "{name} 칸부터는 한도인 {}칸(도착 포함)을 넘습니다. 칸을 줄이세요",
            limits::SQUARES
        ),
        BoardFault::Score => tr!(
            language,
            "no move ends on \"start\", so it cannot score; remove its score",
            "\"start\" 칸에서는 이동이 끝나지 않으므로 점수를 줄 수 없습니다. score를 지우세요"
        ),
        BoardFault::UnknownTarget(to) => tr!(
            language,
            "square {name} leads to the unknown square {}; add that square, or fix the spelling",
            "{name} 칸의 화살표가 없는 칸({})을 가리킵니다. 그 칸을 추가하거나 철자를 고치세요",
            quote(to)
        ),
        BoardFault::Cycle(to) => tr!(
            language,
            "the arrow from {name} back to {} makes a cycle; point it towards \"finish\"",
            "{name} 칸에서 {} 칸으로 가는 화살표 때문에 순환이 생깁니다. \"finish\" 쪽으로 향하게 고치세요",
            quote(to)
        ),
        BoardFault::Unreachable => tr!(
            language,
            "square {name} cannot be reached from \"start\"; lead an arrow to it, or remove it",
            "\"start\"에서 {name} 칸으로 갈 수 없습니다. 화살표를 잇거나 이 칸을 지우세요"
        ),
        BoardFault::NameTaken => tr!(
            language,
            "a square needs a name of its own",
            "칸에는 겹치지 않는 이름이 필요합니다"
        ),
        other => format!("{name} {other}"),
    }
}

fn quote(name: &str) -> String {
    format!("\"{}\"", excerpt(name, 40))
}
