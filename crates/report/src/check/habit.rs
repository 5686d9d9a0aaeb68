//! What a habit is, and what to do about it.

use yut_check::judge::{Habit, JAVA_RELEASE};

use crate::{Language, Words, tr};

impl Words for Habit {
    fn words(&self, language: Language) -> String {
        match self {
            Self::VisualStudio(names) => tr!(
                language,
                "It uses {}, which only Visual Studio has. Remove such a header, and drop the _s from such a function.",
                "이 코드는 Visual Studio에만 있는 것을 씁니다: {}. 헤더는 지우고, 함수는 _s가 없는 표준 함수로 바꾸세요.",
                names.join(", ")
            ),
            Self::NewerJava(_) => tr!(
                language,
                "It compiles with your Java, but not as Java {JAVA_RELEASE}, the newest that the judge had. Write that part in the older way.",
                "이 코드는 내 컴퓨터의 Java로는 컴파일되지만, 백준에서 가장 새 버전이던 Java {JAVA_RELEASE}에는 없는 기능을 씁니다. 그 부분을 예전 방식으로 바꾸세요."
            ),
            Self::ReadsFile(path) => tr!(
                language,
                "It reads the file {path}, but the judge gives the rolls on standard input. Remove the line that opens the file.",
                "이 코드는 {path} 파일을 읽습니다. 채점할 때는 주사위 눈이 표준 입력으로 주어지니, 파일을 여는 줄을 지우세요."
            ),
            Self::FixedInput(_) => tr!(
                language,
                "It always plays the rolls that are written in the code, but the judge gives others on standard input. Read them from there.",
                "이 코드는 소스에 적어 둔 주사위 눈으로만 계산합니다. 채점할 때는 다른 눈이 표준 입력으로 주어지니, 입력을 읽도록 바꾸세요."
            ),
            Self::WritesFile(path) => tr!(
                language,
                "It writes its answer to the file {path}, but the judge reads standard output. Remove the line that opens the file.",
                "이 코드는 답을 {path} 파일에 씁니다. 채점할 때는 표준 출력만 읽으니, 파일을 여는 줄을 지우세요."
            ),
            Self::ExpectsCount => tr!(
                language,
                "It expects a count of test cases first, but the input is one game with no count.",
                "이 코드는 테스트 케이스의 수를 먼저 읽습니다. 입력은 개수 없이 게임 하나뿐입니다."
            ),
            Self::ReadsAgain => tr!(
                language,
                "It goes on to read another game, but the input is only one. Look for a loop over cases, a second solution, or a wait for Enter.",
                "이 코드는 게임 하나를 읽은 뒤 입력을 또 읽습니다. 입력은 게임 하나뿐이니, 케이스를 도는 반복문, 남아 있는 다른 풀이, 엔터를 기다리는 줄을 지우세요."
            ),
            Self::ExitStatus(status) => tr!(
                language,
                "It answers and then exits with status {status}, but the judge accepts only 0. In C, end int main with return 0.",
                "이 코드는 답을 출력한 뒤 종료 코드 {status}(으)로 끝납니다. 종료 코드는 0이어야 하니, C라면 int main을 return 0으로 끝내세요."
            ),
            Self::DebugPrints => tr!(
                language,
                "It prints more than its answer. Remove debug prints, or send them to standard error.",
                "이 코드는 답 말고도 다른 내용을 출력합니다. 디버그 출력을 지우거나 표준 오류로 보내세요."
            ),
            Self::LabelledAnswer(line) => tr!(
                language,
                "It prints its answer as \"{line}\". Print the number alone.",
                "이 코드는 답을 \"{line}\"처럼 출력합니다. 숫자 하나만 출력하세요."
            ),
        }
    }
}

/// In a few words.
pub(super) fn title(habit: &Habit, language: Language) -> String {
    match habit {
        Habit::VisualStudio(_) => tr!(language, "needs Visual Studio", "Visual Studio 전용"),
        Habit::NewerJava(_) => tr!(language, "needs a newer Java", "너무 새로운 Java 문법"),
        Habit::ReadsFile(_) => tr!(language, "reads a file", "파일 입력"),
        Habit::FixedInput(_) => tr!(language, "fixed input", "코드에 적어 둔 입력"),
        Habit::WritesFile(_) => tr!(language, "writes a file", "파일 출력"),
        Habit::ExpectsCount => tr!(language, "expects a count", "케이스 수를 읽음"),
        Habit::ReadsAgain => tr!(language, "reads again", "입력을 또 읽음"),
        Habit::ExitStatus(_) => tr!(language, "exit status", "종료 코드"),
        Habit::DebugPrints => tr!(language, "debug prints", "디버그 출력"),
        Habit::LabelledAnswer(_) => tr!(language, "labelled answer", "답에 붙은 글자"),
    }
}
