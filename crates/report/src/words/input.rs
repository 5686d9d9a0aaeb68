//! What is wrong with rolls, a list of pieces or a file's text, and how to mend it.

use yut_input::pieces::PiecesError;
use yut_input::rolls::{Origin, Place, RollsError, RollsFault, Title};
use yut_input::{FILE_LIMIT, TextError};

use crate::text::{excerpt, plain};
use crate::{Language, Words, count, tr};

impl Words for TextError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Binary => tr!(
                language,
                "found binary data where text was expected; save the file as plain text in UTF-8",
                "텍스트가 아닌 바이너리 데이터입니다. UTF-8 텍스트 파일로 저장하세요"
            ),
            Self::TooLarge => tr!(
                language,
                "the file is over the limit of {} MiB",
                "파일이 한도인 {} MiB를 넘습니다",
                FILE_LIMIT >> 20
            ),
        }
    }
}

/// The place and a colon, unless there is nothing to say of it.
fn lead(place: &Place, language: Language) -> String {
    let origin = match &place.origin {
        Origin::Stdin => tr!(language, "stdin", "표준 입력"),
        Origin::Arguments => tr!(language, "arguments", "명령줄 인자"),
        Origin::File(name) => plain(name),
        Origin::Field => return String::new(),
    };
    match place.lines {
        None => format!("{origin}: "),
        Some((first, last)) if first == last => {
            tr!(language, "{origin}, line {first}: ", "{origin} {first}번째 줄: ")
        }
        Some((first, last)) => {
            tr!(language, "{origin}, lines {first} to {last}: ", "{origin} {first}~{last}번째 줄: ")
        }
    }
}

impl Words for Title {
    fn words(&self, language: Language) -> String {
        let (place, title) = (lead(&self.place, language), excerpt(&self.text, 30));
        tr!(
            language,
            "{place}skipped the title \"{title}\"",
            "{place}제목으로 보고 건너뜁니다: \"{title}\""
        )
    }
}

impl Words for RollsError {
    fn words(&self, language: Language) -> String {
        let (turns, die) = (count!(language, self.turns, "roll", "개"), self.die);
        let wrong_count = |found: usize| {
            tr!(
                language,
                "found {}, but a game is {turns}",
                "주사위 눈이 {} 있습니다. 한 게임은 {turns}입니다",
                count!(language, found, "roll", "개")
            )
        };
        let problem = match &self.fault {
            RollsFault::Binary => TextError::Binary.words(language),
            RollsFault::LongLine => tr!(
                language,
                "the line is over the limit of 64 KiB; put each game on its own line",
                "한 줄의 한도인 64 KiB를 넘습니다. 한 줄에 한 게임씩 적으세요"
            ),
            RollsFault::NoRolls => tr!(
                language,
                "no rolls were given; expected {turns}, each from 1 to {die}",
                "주사위 눈이 없습니다. {turns}를 1부터 {die}까지의 수로 적으세요"
            ),
            RollsFault::Count(found) => wrong_count(*found),
            RollsFault::Overfull { found, line, more } => tr!(
                language,
                "{}; line {line} has {more} more, which is too many to complete it",
                "{}. 이어지는 {line}번째 줄의 {more}개를 더하면 너무 많습니다",
                wrong_count(*found)
            ),
            RollsFault::WithAnswer(last) => tr!(
                language,
                "found {} numbers, but a game is {turns}; the last, {}, may be an answer: remove it",
                "수가 {}개 있지만 한 게임은 주사위 눈 {turns}입니다. 마지막 수({})가 정답이라면 지우세요",
                self.turns + 1,
                excerpt(last, 24)
            ),
            RollsFault::NotARoll { turn, word } => tr!(
                language,
                "roll {turn} is \"{}\", but rolls are 1 to {die}",
                "{turn}번째 눈이 \"{}\"입니다. 주사위 눈은 1부터 {die}까지입니다",
                excerpt(word, 24)
            ),
            RollsFault::SeveralGames if self.place.origin == Origin::Field => tr!(
                language,
                "found more than one game; give {turns}",
                "게임이 여러 개입니다. 주사위 눈 {turns}만 적으세요"
            ),
            RollsFault::SeveralGames => tr!(
                language,
                "found more than one game; this command takes one, and yut solve takes many",
                "게임이 여러 개입니다. 이 명령은 하나만 받습니다. 여러 개는 yut solve로 푸세요"
            ),
        };
        lead(&self.place, language) + &problem
    }
}

impl Words for PiecesError {
    fn words(&self, language: Language) -> String {
        match self {
            &Self::Count { found, turns } => tr!(
                language,
                "--pieces names {}; give one for each of the {}, with commas between them",
                "--pieces에 말이 {} 있습니다. 턴 {}에 하나씩 쉼표로 이어 적으세요",
                count!(language, found, "piece", "개"),
                count!(language, turns, "turn", "개")
            ),
            Self::NotAPiece { turn, word, pieces } => tr!(
                language,
                "--pieces has \"{}\" for turn {turn}; pieces are 1 to {pieces}",
                "--pieces의 {turn}번째 값이 \"{}\"입니다. 말 번호는 1부터 {pieces}까지입니다",
                excerpt(word, 20)
            ),
        }
    }
}
