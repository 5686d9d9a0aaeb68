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
                    None => tr!(language, "Line {line} is where it crashes. A value may have gone wrong on an earlier line.{there}", "{line}번째 줄: 이 코드는 여기서 멈춥니다. 값은 그보다 앞선 줄에서 잘못되었을 수 있습니다.{there}"),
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
    let value = |Value { expression, values }: &Value| {
        let values = joined(values, &tr!(language, ", then ", ", 그다음 "));
        tr!(language, "`{expression}` is {values}", "`{expression}`의 값은 {values}")
    };
    match joined(values.iter().map(value), "; ") {
        values if values.is_empty() => values,
        values => tr!(language, " There, {values}.", " 이때 {values}입니다."),
    }
}

/// In English it continues "Line 22".
impl Words for Role {
    #[rustfmt::skip]
    fn words(&self, language: Language) -> String {
        match self {
            Self::Refuses => tr!(language, "throws this move out", "이 줄에서 해당 이동을 건너뜁니다"),
            Self::Accepts => tr!(language, "is the test that should throw this move out", "여기서 이 이동을 걸러야 하는데 그냥 지나갑니다"),
            Self::Notices => tr!(language, "tells this move from legal ones, and yet the play goes on", "여기서 알아채고도 그 경우를 버리지 않습니다"),
            Self::Adds => tr!(language, "adds the points", "여기서 점수를 더합니다"),
            Self::Moves => tr!(language, "works out where the piece lands, so follow the move from here", "말이 멈출 칸을 여기서 구합니다. 여기서부터 이 이동을 따라가 보세요"),
            Self::Suspect => tr!(language, "may be the cause, at a guess: its test comes out this way in wrong moves far more often than in right ones", "짐작이지만 이 조건이 원인일 수 있습니다. 맞는 이동보다 틀린 이동에서 훨씬 자주 이런 결과가 나옵니다"),
            Self::Sets => tr!(language, "sets a value that leads to this", "여기서 정한 값 때문에 이렇게 됩니다"),
            Self::Stays => tr!(language, "sets this while the earlier play is tried, and it is not put back", "앞의 경우를 시도하면서 여기서 바꾼 값이 되돌려지지 않고 남아 있습니다"),
            Self::Outside => tr!(language, "uses an index that is outside its list", "여기서 배열의 범위를 벗어난 인덱스를 씁니다"),
            Self::Passes => tr!(language, "tests the index, and lets it through", "여기서 인덱스를 검사하고도 그냥 지나갑니다"),
            Self::Idles => tr!(language, "runs again and again, and the loop gets no further", "이 줄이 계속 실행되는데 반복문은 더 나아가지 못합니다"),
            Self::Table => tr!(language, "has the entry that this move uses", "이 이동에 쓰이는 표의 값이 여기에 있습니다"),
            Self::Turns => tr!(language, "treats this move unlike those that go right", "맞게 처리되는 이동과 달리 이 이동만 여기서 갈라집니다"),
            Self::CutsOff => tr!(language, "cuts the play off", "여기서 가지치기됩니다"),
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
            tr!(language, "Line {line}: add `{to}`.", "{line}번째 줄에 다음을 추가하세요: `{to}`")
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
                "this function ends without returning a value. Add a `return`, or declare it `void`",
                "값을 반환하지 않고 함수를 끝냅니다. `return`을 넣거나 함수를 `void`로 선언하세요"
            ),
            Self::Other { message } => tr!(
                language,
                "its behaviour is undefined here ({message})",
                "정의되지 않은 동작이 있습니다({message})"
            ),
        }
    }
}
