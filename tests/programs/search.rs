//! A right search, with one bug or bad habit for each word that may be its argument.

use std::collections::HashMap;
use std::io::Read;

const GOAL: usize = 21;
const RED: [usize; 33] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21, 23, 24, 30, 26,
    30, 28, 29, 30, 31, 32, 20,
];
const INNER: [u32; 12] = [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];

struct Search {
    bug: String,
    dice: Vec<usize>,
    horses: [usize; 4],
    taken: [bool; 33],
    memo: HashMap<[usize; 4], u32>,
}

impl Search {
    fn go(&mut self, turn: usize) -> u32 {
        if turn == 10 {
            return 0;
        }
        if let (Some(&known), "memo-without-turn") = (self.memo.get(&self.horses), &*self.bug) {
            return known;
        }
        let mut moves = Vec::new();
        for (i, &from) in self.horses.iter().enumerate() {
            let first = [(5, 22), (10, 25), (15, 27)].iter().find(|it| it.0 == from);
            let to = (1..self.dice[turn]).fold(first.map_or(RED[from], |it| it.1), |at, _| RED[at]);
            let point = if to < GOAL { 2 * to as u32 } else { INNER[to - GOAL] };
            let idle = from == GOAL && self.bug != "finished-moves";
            if !idle && !self.horses[..i].contains(&from) && (to == GOAL || !self.taken[to]) {
                moves.push((if point == 27 && self.bug == "typo" { 17 } else { point }, i, to));
            }
        }
        moves.sort_by_key(|it| std::cmp::Reverse(it.0));
        moves.truncate(if self.bug == "greedy" { 2 } else { 4 });
        let mut best = 0;
        for (point, i, to) in moves {
            let from = std::mem::replace(&mut self.horses[i], to);
            (self.taken[from], self.taken[to]) = (false, true);
            best = best.max(point + self.go(turn + 1));
            (self.taken[to], self.taken[from]) = (false, self.bug != "not-restored");
            self.horses[i] = from;
        }
        self.memo.insert(self.horses, best);
        best
    }
}

fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let mut text = String::new();
    match &*bug {
        "reads-file" => text = std::fs::read_to_string("input.txt").expect("input.txt"),
        _ => drop(std::io::stdin().read_to_string(&mut text)),
    }
    let mut numbers = text
        .split_whitespace()
        .skip(usize::from(bug == "skips-count"))
        .map(|word| word.parse().unwrap());
    let cases = if bug == "count-first" { numbers.next().unwrap() } else { 1 };
    let mut hoard = Vec::new();
    for _ in 0..cases {
        let dice = (0..10).map(|_| numbers.next().unwrap()).collect();
        let memo = HashMap::new();
        let answer =
            Search { bug: bug.clone(), dice, horses: [0; 4], taken: [false; 33], memo }.go(0);
        match &*bug {
            "debug-lines" => println!("\x1b[2Jturn 10\n{answer}"),
            "silent" => {}
            "varies" => println!("{}", std::process::id()),
            "aborts" => {
                eprintln!("last words");
                std::process::abort()
            }
            // These end by themselves in the end, in case yut fails to end them.
            "hangs" => std::thread::sleep(std::time::Duration::from_secs(60)),
            "floods" => (0..100_000).for_each(|_| println!("{}", "x".repeat(1000))),
            "hoards" => (0..1000).for_each(|_| {
                hoard.push(vec![1_u8; 1 << 20]);
                std::thread::sleep(std::time::Duration::from_millis(5));
            }),
            _ => println!("{answer}"),
        }
    }
    std::hint::black_box(hoard);
}
