//! Puts the lines of the watched play together with those of the flaws.

use yut_diagnose::survey::Flaw;

use super::{Coverage, Line, Located};
use crate::watch::{Account, Accounts, Watched};

/// The lines of the watched play, and then one for each flaw that it is no example of.
pub fn traced(flaws: &[Flaw], coverage: Option<&Coverage>, accounts: Accounts) -> Located {
    let mut own_accounts = accounts.of_flaws.into_iter();
    let mut of_flaws = Vec::new();
    for flaw in flaws {
        let noted = own_accounts.next().flatten().and_then(|account| line_of(flaw, account));
        of_flaws.push(noted.or_else(|| Some(coverage?.place(flaw)?.line())));
    }

    let mut located = Located::default();
    if let Some(Account { mut watched, mut lines }) = accounts.of_counterexample {
        if let Some(watched) = &mut watched {
            watched.flaw = flaw_behind(watched, lines.first(), flaws, &of_flaws);
            for line in &mut lines {
                line.flaws.extend(watched.flaw);
            }
        }
        located = Located { lines, watched, ..located };
    }
    for (flaw, line) in of_flaws.into_iter().enumerate() {
        if located.lines.iter().all(|known| known.flaws != [flaw]) {
            located.lines.extend(line.map(|line| Line { flaws: vec![flaw], ..line }));
        }
    }
    located
}

/// The first line of a flaw's own scene, unless another flaw spoils that scene sooner.
fn line_of(flaw: &Flaw, account: Account) -> Option<Line> {
    let watched = account.watched?;
    let is_its_own = watched.turn == flaw.turn + 1 || watched.scene.decoy.is_some();
    account.lines.into_iter().next().filter(|_| is_its_own)
}

/// The one flaw that goes wrong in the same manner as the watched play, and at the same line or
/// on the same square. `of_flaws` has the line of each.
fn flaw_behind(
    watched: &Watched,
    line: Option<&Line>,
    flaws: &[Flaw],
    of_flaws: &[Option<Line>],
) -> Option<usize> {
    // A flaw has a name only if no single play is left unexplained.
    if let [only] = flaws
        && only.mistake.is_some()
        && watched.scene.decoy.is_none()
    {
        return Some(0);
    }
    let likeness = |index: usize| {
        let flaw = &flaws[index];
        let lines = line.zip(of_flaws[index].as_ref());
        let signs = [
            lines.is_some_and(|(one, other)| one.line == other.line),
            watched.to.is_some_and(|to| to == flaw.to || flaw.also_at.contains(&to)),
            // A survey finds at most one flaw that takes two plays.
            flaw.scene.decoy.is_some(),
        ];
        signs.into_iter().filter(|&holds| holds && watched.is_like(flaw)).count()
    };
    let most = (0..flaws.len()).map(likeness).max().filter(|&most| most > 0)?;
    let mut likest = (0..flaws.len()).filter(|&index| likeness(index) == most);
    likest.next().filter(|_| likest.next().is_none())
}
