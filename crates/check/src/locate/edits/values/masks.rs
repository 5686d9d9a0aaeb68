//! A set of more than 32 squares that is kept in, or built from, an `int`.

use crate::locate::edits::Odds::*;
use crate::locate::edits::{Context, Edit};
use crate::locate::hints::Topic;
use crate::outline::Code;
use crate::rewrite::Splice;

/// Every `1 << square` becomes `1LL << square`. A second edit also widens the type of each mask.
pub fn widen_mask(context: &Context) -> Vec<Edit> {
    let Some(wide) = context.outline.syntax.wide_integer else { return Vec::new() };
    let program = context.outline.root().whole();

    let ones = program.tokens().filter(|token| token.is_shifted_one());
    let mut splices: Vec<_> = ones.map(|one| Splice::replacing(one, wide.one)).collect();
    let only_ones = Edit::new(Typical, splices.clone());

    let masks: Vec<_> = program.names().filter(|name| name.is_used_as_mask()).collect();
    let mentions = program.tokens().filter(|token| masks.contains(token));
    for keyword in mentions.filter_map(Code::int_keyword) {
        splices.push(Splice::replacing(keyword, wide.type_name));
    }
    let with_types = Edit::new(Common, splices);

    Edit::all_about(Topic::Collision, [only_ones, with_types])
}
