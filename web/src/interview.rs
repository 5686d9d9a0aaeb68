//! A person who runs their own program, as an [`Examinee`].

use wasm_bindgen::prelude::*;
use yut_check::judge::input_line;
use yut_check::{Checked, Observer, Outcome};
use yut_diagnose::{Catalogue, Examinee, Question, Stage, Verdict};
use yut_game::Game;
use yut_report::check::Subject;

use crate::listener::{Listener, Teller};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "api.Person")]
    pub type Person;

    #[wasm_bindgen(method, catch)]
    async fn ask(this: &Person, input: &str, is_repeat: bool) -> Result<JsValue, JsValue>;
}

/// Asks the `first` inputs, and at most `runs` while no answer is wrong.
#[wasm_bindgen(unchecked_return_type = "api.Report")]
pub async fn interview(
    #[wasm_bindgen(unchecked_param_type = "number[][]")] first: JsValue,
    runs: usize,
    person: Person,
    listener: Listener,
) -> Result<JsValue, JsValue> {
    let catalogue = &Catalogue::new(&Game::standard()).map_err(JsError::from)?;
    let teller = Teller { listener, catalogue, subject: Subject::default() };
    let mut interview =
        Interview { person, teller, has_had_enough: false, is_wrong: false, has_cause: false };
    let first: Vec<Vec<u8>> = serde_wasm_bindgen::from_value(first)?;
    let verdict = catalogue.examine_after(&first, &mut interview, runs).await?;
    Ok(interview.teller.report(&Checked::of(Outcome::Examined(verdict))))
}

struct Interview<'a> {
    person: Person,
    teller: Teller<'a>,
    has_had_enough: bool,
    /// Whether the program is known to be wrong, and whether its cause has been named.
    is_wrong: bool,
    has_cause: bool,
}

impl Interview<'_> {
    /// A wrong answer that would change the verdict may be a slip of the finger, so it is asked
    /// for until it is typed twice.
    async fn answer(&mut self, question: &Question) -> Result<Option<i64>, JsValue> {
        let (line, mut last) = (input_line(&question.rolls), None);
        let right = self.teller.catalogue.game().score(&question.rolls).ok().map(i64::from);
        loop {
            let typed = self.person.ask(line.trim_end(), last.is_some()).await?;
            let answer: Option<i64> = serde_wasm_bindgen::from_value(typed)?;
            let is_news =
                |answer| !self.is_wrong || self.has_cause && question.is_surprised_by(answer);
            if answer == right || answer == last || !answer.is_some_and(is_news) {
                self.is_wrong |= answer.is_some() && answer != right;
                return Ok(answer);
            }
            last = answer;
        }
    }
}

impl Examinee for Interview<'_> {
    type Fault = JsValue;

    async fn ask(&mut self, questions: &[Question]) -> Result<Vec<i64>, JsValue> {
        let mut answers = Vec::new();
        for question in questions {
            let Some(answer) = self.answer(question).await? else {
                self.has_had_enough = true;
                break;
            };
            answers.push(answer);
            if question.is_surprised_by(answer) {
                break;
            }
        }
        Ok(answers)
    }

    fn has_time(&self) -> bool {
        !self.has_had_enough
    }

    fn notice(&mut self, stage: Stage) {
        if let Stage::Known(failure) = stage {
            self.has_cause = !failure.explanations.is_empty();
            let verdict = Verdict::Failed(failure.clone());
            self.teller.interim(&Checked::of(Outcome::Examined(verdict)));
        }
    }
}
