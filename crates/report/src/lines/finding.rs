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
                let why = if is_stuck { tr!(language, " That never changes as the loop goes round.", " 반복해도 이 값은 바뀌지 않습니다.") } else { tr!(language, " Find out why its test never turns false.", " 조건이 왜 거짓이 되지 않는지 확인하세요.") };
                tr!(language, "Line {line} is the loop that does not end.{there}{why}", "{line}번째 줄: 이 반복문이 끝나지 않습니다.{there}{why}")
            }
            Finding::Habit { habit } => habit.words(language),
            Finding::CompileError => tr!(language, "The first error is here, or just before.", "첫 번째 오류는 이 줄이나 바로 앞에 있습니다."),
            Finding::Sanitizer { misuse } => tr!(language, "A run with the compiler's sanitizers found that {}.", "컴파일러의 새니타이저로 실행해 보니 {}.", misuse.words(language)),
        }
    }
}

/// What goes wrong at these lines, and then their edits, or else what to do.
pub fn sentences(lines: &[&Line], language: Language) -> Vec<String> {
    let (edits, places): (Vec<&Line>, Vec<_>) = lines.iter().partition(|line| line.is_edit());
    let mut sentences: Vec<_> = places.iter().map(|line| line.words(language)).collect();
    if edits.is_empty() {
        sentences.extend(likeliest_advice(&places, language));
        sentences.extend(places.iter().find_map(|line| index_advice(line, language)));
    }
    // Told one by one, the two halves of a swap would seem to cancel.
    for on_one_line in edits.chunk_by(|one, next| one.line == next.line) {
        sentences.push(match on_one_line {
            [only] => only.words(language),
            several => change_as_shown(several[0].line, language),
        });
    }
    sentences
}

#[rustfmt::skip]
fn index_advice(Line { line, finding, .. }: &Line, language: Language) -> Option<String> {
    let Finding::Crash { misuse: Some(Misuse::BadIndex { .. }), .. } = finding else { return None };
    Some(tr!(language, "If the index on line {line} is what you meant, the list is too short, or that line needs a test before it.", "{line}번째 줄의 인덱스가 의도한 값이라면, 배열이 너무 짧거나 그 줄 앞에 검사가 필요합니다."))
}

/// What to do about the likeliest line, if that need not be at fault itself.
#[rustfmt::skip]
fn likeliest_advice(places: &[&Line], language: Language) -> Option<String> {
    let Line { line, finding: Finding::Place { role, .. }, .. } = places.first()? else { return None };
    Some(match role {
        Role::Accepts => tr!(language, "If the test on line {line} looks right, print each part of it, and see which is not what you expect.", "{line}번째 줄의 조건이 맞아 보이면, 조건의 각 부분을 출력해서 예상과 다른 것을 찾아보세요."),
        Role::Moves => tr!(language, "Print the piece's position after each line that moves it, and compare that with the board. If it is right, check that square's score.", "말을 옮기는 줄마다 말의 위치를 출력해서 게임판과 비교해 보세요. 위치가 맞다면 그 칸의 점수를 확인하세요."),
        Role::Sets => tr!(language, "Check the value that line {line} sets, and whether another variable should change with it.", "{line}번째 줄에서 정하는 값이 맞는지, 함께 바꿔야 할 변수는 없는지 확인하세요."),
        _ => return None,
    })
}

/// A sentence to follow another, or nothing.
fn values_words(values: &[Value], language: Language) -> String {
    let value = |Value { expression, values }: &Value| match language {
        Language::En => format!("`{expression}` is {}", joined(values, ", then ")),
        Language::Ko => format!("`{expression}` = {}", joined(values, ", 그다음 ")),
    };
    match joined(values.iter().map(value), "; ") {
        values if values.is_empty() => values,
        values => tr!(language, " At that moment {values}.", " 이때 {values}입니다."),
    }
}

/// In English it continues "Line 22".
impl Words for Role {
    #[rustfmt::skip]
    fn words(&self, language: Language) -> String {
        match self {
            Self::Refuses => tr!(language, "is the test that makes it skip this move", "이 조건 때문에 코드가 이 이동을 건너뜁니다"),
            Self::Accepts => tr!(language, "should reject this move, and lets it pass", "코드가 여기서 이 이동을 막아야 하는데 그냥 지나갑니다"),
            Self::Notices => tr!(language, "notices that this move is illegal, and yet the play goes on", "코드가 여기서 안 되는 이동임을 알아채고도 그 경우를 버리지 않습니다"),
            Self::Adds => tr!(language, "is where the wrong number first appears", "틀린 점수가 여기서 처음 나옵니다"),
            Self::Moves => tr!(language, "helps to find the square whose points are added", "어느 칸의 점수를 더할지 정하는 데 이 줄이 쓰입니다"),
            Self::Suspect => tr!(language, "is a guess at the cause: it ran on this turn or an earlier one, and seldom runs in correct plays", "짐작이지만 이 줄이 원인일 수 있습니다. 틀린 경우는 이번 턴이나 그 전에 이 줄을 거치고, 맞는 경우는 거의 거치지 않습니다"),
            Self::Sets => tr!(language, "sets a value that is used where things go wrong", "문제가 생기는 곳에서 쓰는 값이 여기서 정해집니다"),
            Self::Stays => tr!(language, "sets this while the earlier play is tried, and it is not put back", "앞의 경우를 시도하면서 여기서 바꾼 값이 되돌려지지 않고 남아 있습니다"),
            Self::Outside => tr!(language, "uses an index that is outside its list", "여기서 배열의 범위를 벗어난 인덱스를 씁니다"),
            Self::Passes => tr!(language, "tests the index, and lets it through", "여기서 인덱스를 검사하고도 그냥 지나갑니다"),
            Self::Idles => tr!(language, "runs again and again, and the loop gets no further", "이 줄이 되풀이되는데 반복문의 조건은 그대로입니다"),
            Self::Table => tr!(language, "has the entry that this move uses", "이 이동에 쓰이는 표의 값이 여기에 있습니다"),
            Self::Turns => tr!(language, "treats this move unlike those that go right", "맞게 처리되는 이동과 달리 이 이동만 여기서 갈라집니다"),
            Self::CutsOff => tr!(language, "is the test that gives up on these moves", "이 조건 때문에 코드가 이 경우를 버립니다"),
            Self::Leaves => tr!(language, "leaves the loop before the other pieces are tried", "여기서 나머지 말을 시도하지 않고 반복문을 빠져나갑니다"),
            Self::Ends => tr!(language, "goes through the turns, and stops too soon", "턴을 진행하는 곳인데, 너무 일찍 끝납니다"),
            Self::Mends => tr!(language, "is where a small edit fixes this", "이 부근을 조금 고치면 됩니다"),
        }
    }
}

fn change_as_shown(line: usize, language: Language) -> String {
    tr!(
        language,
        "Line {line}: change the code there as shown below.",
        "{line}번째 줄 부근을 아래와 같이 고치세요."
    )
}

fn change_words(line: usize, change: &locate::Change, language: Language) -> String {
    let (from, to) = (change.from.as_str(), change.to.as_str());
    let is_long = |code: &str| code.contains(['\n', '\r']) || code.len() > QUOTED_LENGTH;
    match (from, to) {
        ("", _) if is_long(to) => {
            tr!(
                language,
                "Line {line}: add the lines marked +.",
                "{line}번째 줄: 아래에서 더하기(+) 표시가 붙은 줄을 추가하세요."
            )
        }
        (_, "") if is_long(from) => tr!(
            language,
            "Line {line}: remove what is marked -.",
            "{line}번째 줄: 아래에서 빼기(-) 표시가 붙은 부분을 지우세요."
        ),
        _ if is_long(from) || is_long(to) => change_as_shown(line, language),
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
