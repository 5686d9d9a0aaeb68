//! The last few turns, solved once, with a lane for each of their sequences of rolls.
//!
//! Each roll of a turn takes `width` lanes of a row, but is computed and written
//! as `N` lanes. The surplus spills into lanes that are written later or never
//! read, and saves a loop for the remainder.

use multiversion::multiversion;

use super::graph::Graph;
use super::kernel::Kernel;
use super::lane::{LANES, Lane};
use super::last_two::LastTwo;
use super::rows::{Band, Rows};

/// The rows before the turn `front`, padded with copies of their first lane.
/// The graph reaches the turn before the last if `last_two` is given, and else the last.
pub fn solve<L: Lane>(
    graph: &Graph,
    last_two: Option<&LastTwo>,
    front: usize,
    threads: usize,
) -> Rows<L> {
    let (game, last, kernel) = (graph.game, graph.layers.len() - 1, Kernel::<L>::new(graph));
    let new_rows =
        |turn, width| Rows::new(graph.span(turn), if turn == front { LANES } else { width });

    let (die, positions) = (game.die(), &graph.layers[last]);
    let mut width = die.pow((game.turns() - last) as u32);
    let mut later = new_rows(last, width);
    later.fill(positions, threads, |band| match last_two {
        Some(last_two) => two_turns(&kernel, last_two, band),
        None => one_turn(&kernel, band),
    });
    for turn in (front..last).rev() {
        let mut rows = new_rows(turn, width * die);
        let step = if width <= 32 { fan_out::<L, 32> } else { fan_out::<L, LANES> };
        rows.fill(&graph.layers[turn], threads, |band| step(&kernel, width, &later, band));
        (later, width) = (rows, width * die);
    }
    for &position in &graph.layers[front] {
        let row = &mut later.full_mut()[position as usize];
        let first = row[0];
        row[width..].fill(first);
    }
    later
}

fn one_turn<L: Lane>(kernel: &Kernel<L>, mut band: Band<L>) {
    let game = kernel.graph.game;
    for &number in band.positions {
        let position = kernel.graph.positions[number as usize];
        let occupied = position.occupied(game.pieces());
        for (digit, roll) in (1..=game.die() as u8).enumerate() {
            let step = |piece| game.moves.allowed(position.square(piece), roll, occupied);
            let best = (0..game.pieces()).filter_map(step).map(|step| step.gain).max();
            band.write(number, digit, [best.map_or(kernel.stalled, L::from_score)]);
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2", "x86_64+avx2"))]
fn two_turns<L: Lane>(kernel: &Kernel<L>, last_two: &LastTwo, mut band: Band<L>) {
    for &number in band.positions {
        let position = kernel.graph.positions[number as usize];
        band.write(number, 0, last_two.best(position, kernel.stalled));
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2", "x86_64+avx2"))]
fn fan_out<L: Lane, const N: usize>(
    kernel: &Kernel<L>,
    width: usize,
    later: &Rows<L>,
    mut band: Band<L>,
) {
    for &position in band.positions {
        for digit in 0..kernel.graph.game.die() {
            band.write(
                position,
                digit * width,
                kernel.rows::<N>(digit, |to| later.row(to))(position),
            );
        }
    }
}
