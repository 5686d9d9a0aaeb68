//! The report on the answers to all inputs.

use std::collections::BTreeMap;

use serde::Serialize;
use yut_game::Stats;

use super::document::{Align, Block, Document, Report, Table, Tone};
use super::text::{grouped, joined};
use super::words;
use crate::{Language, count, tr};

const MOST_BARS: u32 = 20;
const LONGEST_BAR: u64 = 50;

#[derive(Debug, Serialize)]
pub struct StatsReport {
    games: u64,
    min: u32,
    max: u32,
    sum: u64,
    mean: f64,
    min_rolls: Vec<u8>,
    max_rolls: Vec<u8>,
    histogram: BTreeMap<u32, u64>,
}

impl StatsReport {
    pub fn new(stats: &Stats) -> Self {
        let ((min, min_rolls), (max, max_rolls)) = (stats.lowest(), stats.highest());
        let (games, sum) = (stats.games(), stats.sum());
        Self {
            games,
            min,
            max,
            sum,
            mean: sum as f64 / games as f64,
            min_rolls: min_rolls.into(),
            max_rolls: max_rolls.into(),
            histogram: stats.histogram().iter().copied().collect(),
        }
    }

    fn bars(&self, language: Language) -> Table {
        let Self { min, max, .. } = *self;
        let mut round_widths =
            (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let width = round_widths.find(|width| max / width - min / width < MOST_BARS).unwrap_or(1);
        let mut bins = vec![0; (max / width - min / width + 1) as usize];
        for (score, inputs) in &self.histogram {
            bins[(score / width - min / width) as usize] += inputs;
        }
        let fullest = bins.iter().copied().fold(1, u64::max);
        let row = |(bin, inputs): (u32, u64)| {
            let (low, high) = (bin * width, (bin + 1) * width - 1);
            let range = if low == high { low.to_string() } else { format!("{low}-{high}") };
            let bar = "█".repeat((inputs * LONGEST_BAR).div_ceil(fullest) as usize);
            vec![range, grouped(inputs), bar]
        };
        let columns = vec![
            (Align::Right, tr!(language, "answer", "답")),
            (Align::Right, tr!(language, "inputs", "입력 수")),
            (Align::Left, String::new()),
        ];
        Table { columns, rows: (min / width..).zip(bins).map(row).collect() }
    }
}

impl Report for StatsReport {
    fn document(&self, language: Language) -> Document {
        let inputs = count!(language, self.games, "input", "개");
        let extreme = |score, rolls| format!("{score}  ({})", joined(rolls, " "));
        let blocks = vec![
            Block::Headline(
                Tone::Plain,
                tr!(language, "Solved {inputs}.", "입력 {inputs}를 모두 풀었습니다."),
            ),
            Block::Facts(vec![
                (tr!(language, "lowest", "최저"), extreme(self.min, &self.min_rolls)),
                (tr!(language, "highest", "최고"), extreme(self.max, &self.max_rolls)),
                (tr!(language, "mean", "평균"), format!("{:.2}", self.mean)),
            ]),
            Block::Table(self.bars(language)),
        ];
        Document { language, title: words::game_name(language), blocks }
    }
}
