//! What a check is doing, for a progress bar.

use yut_check::Activity;

use crate::{Language, Words, tr};

impl Words for Activity {
    #[rustfmt::skip]
    fn words(&self, language: Language) -> String {
        match self {
            Self::Building => tr!(language, "Building", "컴파일 중"),
            Self::Habits => tr!(language, "Finding how it reads and prints", "입출력 방식을 살피는 중"),
            Self::Surveying => tr!(language, "Reading its rules off single plays", "규칙을 하나씩 확인하는 중"),
            Self::ChoosingInputs => tr!(language, "Choosing inputs", "입력을 고르는 중"),
            Self::Searching => tr!(language, "Looking for a wrong answer", "반례를 찾는 중"),
            Self::Thinking => tr!(language, "Comparing with known mistakes", "알려진 실수와 비교하는 중"),
            Self::Narrowing => tr!(language, "Narrowing down the cause", "원인을 좁히는 중"),
            Self::CrossChecking => tr!(language, "Looking for more mistakes", "다른 실수도 찾는 중"),
            Self::Watching => tr!(language, "Following the play that goes wrong", "틀리는 진행을 따라가는 중"),
            Self::Sanitizing => tr!(language, "Running with sanitizers", "새니타이저로 실행하는 중"),
            Self::TryingEdits => tr!(language, "Trying small edits", "코드를 조금씩 고쳐 보는 중"),
            Self::ProvingEdit => tr!(language, "Testing an edit", "고친 코드를 검증하는 중"),
        }
    }
}
