//! Makes an input simpler. Of two inputs, the simpler comes first in lexicographic order.

/// The input with each lower roll on one turn, lowest first.
pub fn with_lower_roll(rolls: &[u8], turn: usize) -> impl Iterator<Item = Vec<u8>> {
    (1..rolls[turn]).map(move |roll| {
        let mut lower = rolls.to_vec();
        lower[turn] = roll;
        lower
    })
}

/// The input with each roll in turn as low as it can be while `holds` stays true.
pub fn lowered(mut rolls: Vec<u8>, holds: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    for turn in 0..rolls.len() {
        let lower = with_lower_roll(&rolls, turn).find(|lower| holds(lower));
        rolls = lower.unwrap_or(rolls);
    }
    rolls
}
