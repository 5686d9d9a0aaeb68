//! Reads *tidy* lines fast: a whole game of single digits, with one space or comma between them.

/// Puts the rolls of the tidy lines at the start of `bytes` in `games`, and gives the rest.
pub fn read<'b>(bytes: &'b [u8], turns: usize, die: u8, games: &mut Vec<u8>) -> &'b [u8] {
    games.clear();
    // Knowing the usual length, the compiler checks a line with a few vector instructions.
    match turns {
        10 => read_lines(bytes, 10, die.min(9), games),
        _ => read_lines(bytes, turns, die.min(9), games),
    }
}

#[inline(always)]
fn read_lines<'b>(mut bytes: &'b [u8], turns: usize, die: u8, games: &mut Vec<u8>) -> &'b [u8] {
    // As one 16-bit number, a digit and the byte after it take a single comparison.
    let is_roll_before = |pair: &[u8; 2], gap: u8| {
        u16::from_le_bytes(*pair).wrapping_sub(u16::from_le_bytes([b'1', gap])) < die.into()
    };
    while let Some((line, rest)) = bytes.split_at_checked(2 * turns) {
        let pairs = line.as_chunks().0;
        let (last, others) = pairs.split_last().expect("a game has a turn");
        let all_before =
            |gap| others.iter().fold(true, |all, pair| all & is_roll_before(pair, gap));
        if !(all_before(b' ') || all_before(b',')) {
            break;
        } else if is_roll_before(last, b'\n') {
            bytes = rest;
        } else if is_roll_before(last, b'\r') {
            bytes = rest.strip_prefix(b"\n").unwrap_or(rest);
        } else {
            break;
        }
        games.extend(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8 - b'0'));
    }
    bytes
}
