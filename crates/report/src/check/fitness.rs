//! Whether a program whose logic passed is fit to submit, in one line.

use crate::{Language, Tone, Words, count, tr};

#[derive(Clone, Copy, Debug)]
pub struct Fitness {
    pub inputs: usize,
    /// Whether so little was tried that the pass means little.
    pub is_thin: bool,
    /// The first thing for which the judge would reject it.
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    Habit,
    ClassName,
    Package,
    Time,
    Memory,
}

impl Fitness {
    /// `None` if it is too early to say.
    pub fn is_fit(self) -> Option<bool> {
        if self.obstacle.is_some() { Some(false) } else { (!self.is_thin).then_some(true) }
    }

    pub fn tone(self) -> Tone {
        if self.is_fit() == Some(true) { Tone::Good } else { Tone::Warning }
    }

    /// For a cell of a table.
    pub fn label(self, language: Language) -> String {
        match self.is_fit() {
            Some(true) => tr!(language, "Passed", "통과"),
            Some(false) => tr!(language, "Not fit to submit", "제출 불가"),
            None => tr!(language, "Too early to say", "검사 부족"),
        }
    }
}

impl Words for Fitness {
    #[rustfmt::skip]
    fn words(&self, language: Language) -> String {
        let inputs = count!(language, self.inputs, "input", "개");
        let obstacle = match self.obstacle {
            None if self.is_thin => return tr!(language, "Too early to submit: no wrong answer yet, but on only {inputs}", "아직 제출하기는 이릅니다: 입력 {inputs}만 검사했고, 틀린 답은 없습니다"),
            None => return tr!(language, "Passed, and fit to submit: no wrong answer on {inputs}", "통과했습니다. 입력 {inputs}를 모두 맞혔으니 제출해도 됩니다"),
            Some(Obstacle::Habit) => tr!(language, "fix the above", "위 문제부터 고치세요"),
            Some(Obstacle::ClassName) => tr!(language, "call the class Main", "클래스 이름을 Main으로 바꾸세요"),
            Some(Obstacle::Package) => tr!(language, "remove the package line", "package 줄을 지우세요"),
            Some(Obstacle::Time) => tr!(language, "it is too slow", "너무 느립니다"),
            Some(Obstacle::Memory) => tr!(language, "it takes too much memory", "메모리를 너무 많이 씁니다"),
        };
        tr!(language, "Not fit to submit, though right on {inputs}: {obstacle}", "입력 {inputs}는 맞았지만 이대로 제출하면 안 됩니다: {obstacle}")
    }
}
