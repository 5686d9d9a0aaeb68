//! Why a line is pointed at, in a sentence.

use yut_check::locate::{self, Finding, Line, Misuse, Role, Value};

use crate::text::joined;
use crate::{Language, Words, tr};

/// Code longer than this is shown in its lines only, and not quoted in a sentence.
const QUOTED_LENGTH: usize = 60;

impl Words for Line {
    #[rustfmt::skip]
    fn words(&self, language: Language) -> String {
        let line = self.line;
        match &self.finding {
            Finding::Edit { change, .. } | Finding::Partial { change, .. } => change_words(line, change, language),
            Finding::Place { role, values } => {
                let (role, there) = (role.words(language), values_words(values, language));
                tr!(language, "Line {line} {role}.{there}", "{line}번째 줄: {role}.{there}")
            }
            Finding::Crash { values, misuse } => {
                let there = values_words(values, language);
                match misuse.as_ref().map(|misuse| misuse.words(language)) {
                    Some(misuse) => tr!(language, "Line {line} is where it fails: {misuse}.{there}", "{line}번째 줄: 이 코드는 여기서 {misuse}.{there}"),
                    None => tr!(language, "Line {line} is where it crashes. If it looks right, check where its variables and lists get their values.{there}", "{line}번째 줄: 여기서 런타임 에러가 납니다. 이 줄이 맞아 보이면 여기 쓰인 변수와 배열에 값을 넣는 곳을 확인하세요.{there}"),
                }
            }
            Finding::Hang { values } => {
                let there = values_words(values, language);
                let is_stuck = !values.is_empty() && values.iter().all(|one| one.values.len() == 1);
                let stuck = if is_stuck { tr!(language, " That stays so from round to round.", " 반복해도 이 값은 바뀌지 않습니다.") } else { String::new() };
                tr!(language, "Line {line} is the loop that does not end.{there}{stuck}", "{line}번째 줄: 이 반복문이 끝나지 않습니다.{there}{stuck}")
            }
            Finding::Habit { habit } => habit.words(language),
            Finding::CompileError => tr!(language, "The first error is here, or just before.", "첫 번째 오류는 이 줄이나 바로 앞에 있습니다."),
            Finding::Sanitizer { misuse } => tr!(language, "A run with the compiler's sanitizers found that {}.", "컴파일러의 새니타이저로 실행해 보니 {}.", misuse.words(language)),
        }
    }
}

/// A sentence to follow another, or nothing.
fn values_words(values: &[Value], language: Language) -> String {
    let value = |Value { expression, values }: &Value| match language {
        Language::En => format!("`{expression}` is {}", joined(values, ", then ")),
        Language::Ko => format!("`{expression}` = {}", joined(values, " → ")),
    };
    let between = if language == Language::Ko { ", " } else { "; " };
    match joined(values.iter().map(value), between) {
        values if values.is_empty() => values,
        values => tr!(language, " There, {values}.", " 이때의 값은 {values}입니다."),
    }
}

/// In English it continues "Line 22".
impl Words for Role {
    #[rustfmt::skip]
    fn words(&self, language: Language) -> String {
        match self {
            Self::Refuses => tr!(language, "throws this move out", "이 조건에 걸려서 이 이동을 건너뜁니다"),
            Self::Accepts => tr!(language, "should throw this move out, and does not. If it looks right, check the values that it compares", "여기서 이 이동을 걸러야 하는데 그냥 지나갑니다. 조건이 맞아 보이면 비교하는 값을 확인하세요"),
            Self::Notices => tr!(language, "tells this move from legal ones, and yet the play goes on", "여기서 알아채고도 그 경우를 버리지 않습니다"),
            Self::Adds => tr!(language, "gives the wrong number", "여기서 틀린 점수가 나옵니다"),
            Self::Moves => tr!(language, "leads to the wrong square. If it looks right, check the values that it is given", "여기서 엉뚱한 칸이 나옵니다. 이 줄이 맞아 보이면 이 줄이 받은 값을 확인하세요"),
            Self::Suspect => tr!(language, "may be the cause, which is a guess: this move came this way, and moves that go right seldom do", "짐작이지만 이 줄이 원인일 수 있습니다. 틀린 이동은 이 길로 지나가는데, 맞는 이동은 그런 일이 드뭅니다"),
            Self::Sets => tr!(language, "sets a value that is behind this", "문제가 되는 값이 여기서 정해집니다"),
            Self::Stays => tr!(language, "sets this while the earlier play is tried, and it is not put back", "앞의 경우를 시도하면서 여기서 바꾼 값이 되돌려지지 않고 남아 있습니다"),
            Self::Outside => tr!(language, "uses an index that is outside its list", "여기서 배열의 범위를 벗어난 인덱스를 씁니다"),
            Self::Passes => tr!(language, "tests the index, and lets it through", "여기서 인덱스를 검사하고도 그냥 지나갑니다"),
            Self::Idles => tr!(language, "runs again and again, and the loop gets no further", "이 줄만 되풀이되고 반복문의 조건은 그대로입니다"),
            Self::Table => tr!(language, "has the entry that this move uses", "이 이동에 쓰이는 표의 값이 여기에 있습니다"),
            Self::Turns => tr!(language, "treats this move unlike those that go right", "맞게 처리되는 이동과 달리 이 이동만 여기서 갈라집니다"),
            Self::CutsOff => tr!(language, "is the test that drops these moves", "이 조건에 걸려서 이 경우가 버려집니다"),
            Self::Leaves => tr!(language, "leaves the loop before the other pieces are tried", "여기서 나머지 말을 시도하지 않고 반복문을 빠져나갑니다"),
            Self::Ends => tr!(language, "goes through the turns, and stops too soon", "턴을 진행하는 곳인데, 너무 일찍 끝납니다"),
            Self::Mends => tr!(language, "is where a small edit mends this", "이 부근을 조금 고치면 됩니다"),
        }
    }
}

fn change_words(line: usize, change: &locate::Change, language: Language) -> String {
    let (from, to) = (change.from.as_str(), change.to.as_str());
    let is_long = |code: &str| code.contains(['\n', '\r']) || code.len() > QUOTED_LENGTH;
    match (from, to) {
        ("", _) if is_long(to) => {
            tr!(
                language,
                "Line {line}: add the lines marked +.",
                "{line}번째 줄 부근에 + 표시된 줄을 추가하세요."
            )
        }
        (_, "") if is_long(from) => tr!(
            language,
            "Line {line}: remove what is marked -.",
            "{line}번째 줄 부근에서 - 표시된 부분을 지우세요."
        ),
        _ if is_long(from) || is_long(to) => {
            tr!(
                language,
                "Line {line}: change it as shown.",
                "{line}번째 줄을 아래와 같이 고치세요."
            )
        }
        ("", _) => {
            tr!(
                language,
                "Line {line}: add `{to}` where it is shown below.",
                "{line}번째 줄: 아래에 표시된 자리에 `{to}` 부분을 추가하세요."
            )
        }
        (_, "") => {
            tr!(
                language,
                "Line {line}: remove `{from}`.",
                "{line}번째 줄에서 `{from}` 부분을 지우세요."
            )
        }
        _ => tr!(
            language,
            "Line {line}: change `{from}` to `{to}`.",
            "{line}번째 줄을 고치세요: `{from}` → `{to}`"
        ),
    }
}

impl Words for Misuse {
    fn words(&self, language: Language) -> String {
        match self {
            Self::BadIndex { index, length } => tr!(
                language,
                "this line uses index {index} of a list with {length} entries",
                "크기가 {length}인 배열의 {index}번 인덱스에 접근합니다"
            ),
            Self::OutsideArray => {
                tr!(language, "this line reaches outside an array", "배열의 범위 밖에 접근합니다")
            }
            Self::FreedMemory => tr!(
                language,
                "this line uses memory that no longer exists",
                "이미 해제된 메모리를 사용합니다"
            ),
            Self::NullPointer => {
                tr!(language, "this line uses a value that is null", "널(null)인 값을 사용합니다")
            }
            Self::BadAddress => tr!(
                language,
                "this line reaches memory that is not the program's",
                "프로그램의 것이 아닌 메모리에 접근합니다"
            ),
            Self::EndlessRecursion => {
                tr!(
                    language,
                    "this call repeats without end, until the stack runs out",
                    "재귀 호출을 끝없이 되풀이하다가 스택이 바닥납니다"
                )
            }
            Self::WideShift => tr!(
                language,
                "this line shifts a number by more bits than its type has",
                "자료형의 비트 수를 넘는 시프트를 합니다"
            ),
            Self::Overflow => tr!(
                language,
                "a number here is too large for its type",
                "값이 자료형의 범위를 넘습니다"
            ),
            Self::DivisionByZero => tr!(language, "this line divides by zero", "0으로 나눕니다"),
            Self::NoReturnValue => tr!(
                language,
                "this function ends without returning a value. Add a `return` before its last brace",
                "값을 반환하지 않고 함수를 끝냅니다. 마지막 중괄호 앞에 `return`을 넣으세요"
            ),
            Self::Other { message } => tr!(
                language,
                "its behaviour is undefined here ({message})",
                "정의되지 않은 동작이 있습니다({message})"
            ),
        }
    }
}
