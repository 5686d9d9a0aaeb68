//! The library, through its public API alone.

mod beliefs;
mod boards;
mod catalogue;
mod diagnosis;
mod figures;
mod methods;
mod released;

use dice_yut::diagnose::{Catalogue, Failure, Verdict};

/// Checks a function as a program. Gives the failure, and the number of runs.
fn fail(catalogue: &Catalogue, function: impl FnMut(&[u8]) -> u32) -> (Failure, usize) {
    let mut program = ::beliefs::Counted(function, Vec::new());
    let Ok(Verdict::Failed(failure)) = catalogue.check(&mut program, 500) else {
        panic!("it passed")
    };
    assert!(program.1.contains(&failure.counterexample.rolls));
    (failure, program.1.len())
}

/// `"5123455324"` as rolls.
fn rolls(digits: &str) -> Vec<u8> {
    digits.bytes().map(|digit| digit - b'0').collect()
}
