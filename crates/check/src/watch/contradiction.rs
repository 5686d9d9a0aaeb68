//! Holds the flaws of a survey against what their own scenes were seen to do.
//!
//! A survey knows only the number that a scene printed, and infers which move spoilt it. The notes
//! show each turn, so where the two disagree, the flaw is not told.

use yut_diagnose::Verdict;
use yut_diagnose::survey::{Fault, Flaw};

use super::{Account, Accounts, Sight};
use crate::{Checked, Outcome};

impl Accounts {
    pub fn drop_contradicted_flaws(&mut self, checked: &mut Checked) {
        let Ok(surveyed) = &mut checked.surveyed else { return };
        for index in (0..self.of_flaws.len()).rev() {
            let account = self.of_flaws[index].as_ref();
            if !account.is_some_and(|account| contradicts(account, &surveyed.flaws[index])) {
                continue;
            }
            self.of_flaws.remove(index);
            let flaw = surveyed.flaws.remove(index);
            log::info!("the notes contradict {:?} on turn {}", flaw.fault, flaw.turn + 1);
            if let Outcome::Examined(Verdict::Failed(failure)) = &mut checked.outcome {
                let names_it =
                    |mistakes: &[_]| flaw.mistake.is_some_and(|one| mistakes.contains(&one));
                failure.explanations.retain(|explanation| !names_it(explanation.mistakes()));
            }
        }
    }
}

/// A scene that goes wrong sooner, of another flaw, says nothing of this one.
fn contradicts(account: &Account, flaw: &Flaw) -> bool {
    let Some(watched) = &account.watched else { return false };
    let turn = flaw.turn + 1;
    if watched.turn < turn {
        return false;
    }
    match (&flaw.fault, &watched.sight) {
        // A refusal by a flag shows only in what is printed.
        (Fault::Refuses(_), Sight::Prints(_)) => false,
        (Fault::Refuses(_), Sight::Refuses | Sight::EndsEarly) => watched.turn > turn,
        // A refused move that is passed over leaves the total as it is.
        (Fault::Refuses(_), Sight::Gains(tally)) => watched.turn > turn || tally.gain != 0,
        (Fault::Gains { printed, .. }, Sight::Gains(tally)) => {
            watched.turn > turn || tally.gain != i64::from(*printed)
        }
        (Fault::Gains { .. } | Fault::EndsOn(_), Sight::Refuses) => watched.turn == turn,
        _ => false,
    }
}
