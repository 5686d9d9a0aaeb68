//! Loops that count by themselves: a `while` with its counter, and an odometer of pieces.

use super::{Assignment, Code, Statement};

/// The comparisons that keep a counter within its bound.
const BOUNDS: [&str; 6] = ["<", "<=", ">", ">=", "!=", "!=="];

/// The counter of a `while` or a `do` loop, as in `while (p < 4) { …; p++; }`.
#[derive(Clone, Copy, Debug)]
pub struct Counter<'a> {
    pub variable: Code<'a>,
    /// What it is compared with.
    pub bound: Code<'a>,
    /// The last statement of the body that moves it on, unless the condition does.
    pub step: Option<Statement<'a>>,
}

/// A list with a piece for each turn, whose entries are counted up with a carry.
#[derive(Clone, Copy, Debug)]
pub struct Odometer<'a> {
    pub list: Code<'a>,
    /// The number of the first piece, to which an entry is set back.
    pub lowest: i64,
}

impl<'a> Statement<'a> {
    /// The statement with the condition of a `while` or a `do` loop that has a body.
    pub fn while_part(self) -> Option<Self> {
        self.children().next()?;
        match self.head().word(0) {
            "while" if self.is_loop() && !self.ends_do_loop() => Some(self),
            "do" if self.is_loop() => self
                .next_sibling()
                .filter(|end| end.head().word(0) == "while" && end.children().next().is_none()),
            _ => None,
        }
    }

    pub fn while_counter(self) -> Option<Counter<'a>> {
        let condition = self.while_part()?.condition()?;
        let (left, _, bound) = condition.split_once(&BOUNDS)?;
        if condition.tests().len() > 1 {
            return None;
        }
        let left = left.without_parentheses();
        if let Some(increment) = left.tokens().find_map(Code::increment) {
            let counter = Counter { variable: increment.variable, bound, step: None };
            return (increment.whole == left).then_some(counter);
        }
        let is_step = |one: &Self| {
            let is_own = one.loops().next() == Some(self);
            is_own && one.only_assignment().is_some_and(|set| set.target == left && set.steps())
        };
        let step = self.descendants().filter(is_step).last()?;
        left.is_name().then_some(Counter { variable: left, bound, step: Some(step) })
    }

    /// The odometer that this loop turns after it has played an order, by itself or in a function.
    pub fn odometer(self) -> Option<Odometer<'a>> {
        let end = self.while_part().or_else(|| self.is_endless_for().then_some(self))?;
        // An order must be played before the odometer turns.
        let later = self.children().skip_while(|one| !one.may_play_an_order()).skip(1);
        let mut turning: Vec<_> = later.flat_map(Self::with_descendants).collect();
        if end != self {
            turning.push(end);
        }
        if let Some(odometer) = odometer_among(&turning) {
            return Some(odometer);
        }
        for call in turning.iter().flat_map(|one| one.head().call_sites()) {
            let is_callee = |one: &Self| one.function_name() == Some(call.name().text());
            let Some(function) = self.outline.statements().find(is_callee) else { continue };
            let body: Vec<_> = function.with_descendants().collect();
            let Some(odometer) = odometer_among(&body) else { continue };
            // The function may know the list by another name.
            let parameter = function.variables().iter().position(|&name| name == odometer.list);
            let list = match parameter {
                Some(index) => *call.name().passed_arguments()?.get(index)?,
                None => odometer.list,
            };
            let is_local = body[1..].iter().any(|one| one.variables().contains(&odometer.list));
            return (!is_local && list.is_name()).then_some(Odometer { list, ..odometer });
        }
        None
    }

    /// Whether only a jump can end this loop.
    pub fn is_endless(self) -> bool {
        let condition = self.while_part().and_then(Self::condition);
        self.is_endless_for() || condition.is_some_and(Code::is_true)
    }

    fn is_endless_for(self) -> bool {
        let is_for = self.is_for_loop() && !self.outline.syntax.nests_by_indent;
        is_for && self.condition().is_none() && self.head().has(&[";"])
    }

    fn may_play_an_order(self) -> bool {
        self.is_for_loop() || self.whole().call_sites().next().is_some()
    }

    fn with_descendants(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.descendants())
    }
}

impl Assignment<'_> {
    /// Whether it changes its target by one.
    fn steps(self) -> bool {
        let is_sum = self.value.len() == self.target.len() + 2
            && self.value.take(self.target.len()) == self.target
            && self.value.last().previous().is(&["+", "-"]);
        let by_one = self.value.last().is(&["1"]);
        self.operator.is(&["++", "--"])
            || self.operator.is(&["+=", "-="]) && self.value.is(&["1"])
            || self.is_plain() && is_sum && by_one
    }
}

/// A list with an entry that is set back in a loop, counted up, and compared with the last piece.
fn odometer_among<'a>(statements: &[Statement<'a>]) -> Option<Odometer<'a>> {
    for &statement in statements {
        let carries = statement.loops().next().is_some_and(|inner| statements.contains(&inner));
        for reset in statement.assignments() {
            let list = reset.target.first();
            let is_entry = list.is_name() && reset.target.skip(1).inside("[").is_some();
            let Some(lowest @ 0..=1) = reset.value.number() else { continue };
            let entries = statements.iter().flat_map(|one| entries_of(list, one.head()));
            let entries: Vec<_> = entries.collect();
            let is_counted_up = entries
                .iter()
                .any(|entry| entry.previous().is(&["++"]) || entry.next().is(&["++", "+="]));
            let meets_last_piece = entries.iter().any(|entry| {
                let bound = entry.next().next().number().map(|bound| bound - lowest);
                entry.next().is(&super::COMPARISONS) && matches!(bound, Some(3 | 4))
            });
            if carries && is_entry && reset.is_plain() && is_counted_up && meets_last_piece {
                return Some(Odometer { list, lowest });
            }
        }
    }
    None
}

/// Each `list[…]` in the code.
fn entries_of<'a>(list: Code<'a>, code: Code<'a>) -> impl Iterator<Item = Code<'a>> {
    let names = code.names().filter(move |&name| name == list && name.next().is(&["["]));
    names.map(|name| name.through(name.next_part()))
}
