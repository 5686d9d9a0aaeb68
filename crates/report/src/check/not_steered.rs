//! The line that says why a program was judged by its answers alone.

use yut_check::NotSteered;

use crate::{Language, tr};

/// `None` if the check did not get as far as trying.
pub fn sentence(reason: NotSteered, language: Language) -> Option<String> {
    let why = match reason {
        NotSteered::NotTried => return None,
        NotSteered::NoSource => {
            tr!(language, "a command has no source to read", "명령에는 읽을 소스 코드가 없습니다")
        }
        NotSteered::OtherGame => tr!(
            language,
            "single moves are tested only in the standard game",
            "이동을 하나씩 시험하는 것은 기본 게임에서만 됩니다"
        ),
        NotSteered::Unconfined => tr!(
            language,
            "the code could change files or start programs, so yut does not test its moves one by one here",
            "이 코드는 파일을 바꾸거나 다른 프로그램을 실행할 수 있어서, 여기서는 이동을 하나씩 시험하지 않습니다"
        ),
        NotSteered::TooLarge => tr!(
            language,
            "the code is too long, or nests too deeply",
            "코드가 너무 길거나 너무 깊이 중첩되어 있습니다"
        ),
        NotSteered::NoSite => tr!(
            language,
            "yut did not find where the code chooses a piece",
            "코드에서 말을 고르는 곳을 찾지 못했습니다"
        ),
        NotSteered::CopyDoesNotBuild => tr!(
            language,
            "yut's test version of the code did not compile",
            "yut이 만든 시험용 코드가 컴파일되지 않았습니다"
        ),
        NotSteered::NoSiteSteers => tr!(
            language,
            "it cannot follow this way of choosing the pieces",
            "이 코드가 말을 고르는 방식은 yut이 따라갈 수 없습니다"
        ),
        NotSteered::TooSlow => tr!(
            language,
            "testing single moves took too long",
            "이동을 하나씩 시험하는 데 너무 오래 걸렸습니다"
        ),
        NotSteered::OutOfTime => tr!(
            language,
            "no time was left to test single moves",
            "이동을 하나씩 시험할 시간이 남지 않았습니다"
        ),
        NotSteered::MachineFailed => tr!(
            language,
            "this computer failed while single moves were being tested",
            "이동을 하나씩 시험하는 중에 컴퓨터 쪽 문제가 생겼습니다"
        ),
        NotSteered::NoGameFits => tr!(
            language,
            "yut found no set of rules that explains how the code scores single moves",
            "이 코드가 각 이동에 매기는 점수를 설명하는 규칙을 찾지 못했습니다"
        ),
    };
    Some(tr!(
        language,
        "yut could see your answers, but not your moves: {why}.",
        "yut이 말의 움직임을 따라가지 못해 출력만 비교했습니다. {why}."
    ))
}
