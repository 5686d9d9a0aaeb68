/// Plays the first scene with a steered copy of a program. Rust starts fast enough for one a process.
#[allow(dead_code)]
mod yut_steering {
    use std::sync::atomic::{AtomicI32, AtomicU8, Ordering::Relaxed};
    use std::sync::OnceLock;

    const MOST_TICKS: i32 = 50_000;
    static TICKS: AtomicI32 = AtomicI32::new(0);
    static ENTRIES: AtomicI32 = AtomicI32::new(0);
    static TESTS: [AtomicU8; 512] = [const { AtomicU8::new(0) }; 512];

    /// The site, then the plan.
    fn numbers() -> &'static [i32] {
        static NUMBERS: OnceLock<Vec<i32>> = OnceLock::new();
        NUMBERS.get_or_init(|| {
            let scenes = std::fs::read_to_string("yut-scenes").unwrap();
            let first = scenes.lines().nth(1).unwrap().split('|').next().unwrap();
            first.split(' ').skip(2).map(|number| number.parse().unwrap()).collect()
        })
    }

    pub fn tick() {
        if TICKS.fetch_add(1, Relaxed) > MOST_TICKS {
            std::process::exit(1);
        }
    }

    pub fn enter(site: i32, chain: i32) -> i32 {
        tick();
        if [site, chain].contains(&numbers()[0]) { ENTRIES.fetch_add(1, Relaxed) } else { -1 }
    }

    pub fn skip(entry: i32, nth: i32) -> bool {
        entry >= 0 && !numbers().iter().skip(1 + 2 * entry as usize).take(2).any(|&chosen| chosen == nth)
    }

    pub fn test(nth: usize, outcome: bool) -> bool {
        if let Some(seen) = TESTS.get(nth) {
            seen.fetch_or(1 << u8::from(outcome), Relaxed);
        }
        outcome
    }

    pub fn trace() {
        let outcomes: String = TESTS.iter().map(|seen| seen.load(Relaxed).to_string()).collect();
        println!("\n@trace {} {}", ENTRIES.load(Relaxed), outcomes.trim_end_matches('0'));
    }
}

fn main() {
    // A play that panics has its trace too.
    let _ = std::panic::catch_unwind(|| /* COPIES */ ());
    yut_steering::trace();
}
