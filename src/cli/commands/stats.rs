//! `yut stats`: the answers to all inputs, summarised.

use yut_game::Stats;
use yut_report::{StatsReport, tr};

use super::{Context, Exit};
use crate::console;
use crate::error::Result;
use crate::options::Json;

pub fn run(Context { console, game, .. }: &Context, format: &Json) -> Result<Exit> {
    let label = tr!(console.language, "Solving every input", "모든 입력을 푸는 중");
    // The standard game takes less time than drawing a bar.
    let bar = (!game.is_standard()).then(|| console::progress(label, 0));
    // This thread works too, rather than wait for one more to start. The default pool would also do.
    let _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
    let stats = Stats::new(game)?;
    drop(bar);
    console.report(&StatsReport::new(&stats), format)?;
    Ok(Exit::Success)
}
