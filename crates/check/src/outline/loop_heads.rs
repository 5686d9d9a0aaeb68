//! What the head of a loop says about its turns.

use super::{Code, Statement};

/// A loop whose numbers are all below this is far too short to go through the million orders.
const SHORT_LOOP: i64 = 1000;
/// With one of these, small numbers make a large bound, as in `1 << 20`.
const POWERS: [&str; 4] = ["<<", "**", "pow", "shl"];
/// A product of so many factors may be what follows a fixed beginning of an order.
const ORDER_TAILS: std::ops::RangeInclusive<i64> = 5..=9;
/// The declarations of a counter that can hold the number of any order.
const WIDE_TYPES: [&str; 4] = ["int", "long", "let", "var"];

/// One `for … in …` of Python, in a loop or in a comprehension.
#[derive(Clone, Copy, Debug)]
pub struct ForClause<'a> {
    /// All that follows the `for`.
    pub code: Code<'a>,
    /// What it goes through.
    pub items: Code<'a>,
    /// The head of a loop has none.
    pub comprehension: Option<Comprehension<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Comprehension<'a> {
    /// What stands between its brackets.
    pub code: Code<'a>,
    /// How many `for` clauses it has.
    pub depth: usize,
}

impl<'a> Statement<'a> {
    /// In a language with braces, whether it is a loop that runs a body for each item or number.
    /// A `while`, a `for (;;)` and a `for (…);` are not.
    pub fn goes_through_items(self) -> bool {
        let head = self.head();
        if !self.is_loop() || matches!(head.word(0), "while" | "do" | "loop") {
            return false;
        }
        let lacks_condition = self.header_parts().get(1).is_some_and(|part| part.is_empty());
        let is_endless = head.word(0) == "for" && lacks_condition;
        let lacks_body = head.next().is(&[";"]);
        !is_endless && !lacks_body
    }

    /// The `n` of `for (int n = 0; n < many; n++)`, if `many` may be the number of all orders.
    pub fn long_counter(self) -> Option<Code<'a>> {
        let [start, bound, step] = self.header_parts()[..] else { return self.counter_of_macro() };
        let (declaration, _, first) = start.split_once(&["="])?;
        let counter = declaration.last();
        let goes_up_by_one = step.len() == 2 && step.has(&["++"]) && step.has(&[counter.text()]);
        let is_declared_earlier = declaration.len() == 1;
        let is_wide = declaration.has(&WIDE_TYPES) || is_declared_earlier;
        let is_bound_by_a_list = bound.has(&[".", "["]);
        let is_long = !bound.has_only_small_bounds() && !is_bound_by_a_list;
        (first.is(&["0"]) && goes_up_by_one && is_wide && is_long).then_some(counter)
    }

    /// The `n` of `REP(n, 1 << 20)` or `FOR(n, 0, 1048576)`.
    fn counter_of_macro(self) -> Option<Code<'a>> {
        let name = self.head().first();
        let arguments =
            name.passed_arguments().filter(|_| self.outline.defines_macro(name.text()))?;
        let (counter, bound) = (*arguments.first()?, *arguments.last()?);
        let is_long = bound.has(&POWERS) || bound.number().is_some_and(|bound| bound >= SHORT_LOOP);
        (counter.is_name() && is_long).then_some(counter)
    }

    /// The label before a loop: `outer:`, Kotlin's `outer@` or Rust's `'outer:`.
    /// The outline takes a labelled loop for a loop only in the first of these forms.
    pub fn loop_label(self) -> Option<Code<'a>> {
        let mark = self.head().previous();
        let name = mark.previous();
        let is_case = name.is(&["default"]) || name.previous().is(&["case"]);
        if !mark.is(&[":", "@"]) || !name.is_word() || is_case {
            return None;
        }
        let first = if name.previous().is(&["'"]) { name.previous() } else { name };
        Some(first.through(mark))
    }

    /// The `{` that opens its body, if it has one.
    pub fn opening_brace(self) -> Option<Code<'a>> {
        let next = self.head().next();
        next.is(&["{"]).then_some(next)
    }

    /// In Python, its own `for` clause, and then those of the comprehensions in its head.
    pub fn for_clauses(self) -> Vec<ForClause<'a>> {
        let mut clauses = Vec::new();
        if self.is_loop() {
            clauses.extend(clauses_in(self.head()));
        }
        for contents in self.head().brackets().filter_map(|bracket| bracket.inside("([{")) {
            clauses.extend(clauses_in(contents));
        }
        clauses
    }

    /// In Python, the call of `product` that this loop goes through, unless it gives whole orders.
    pub fn short_product(self) -> Option<Code<'a>> {
        let items = self.for_clauses().first().filter(|one| one.comprehension.is_none())?.items;
        let call = items.call_sites().next()?;
        let is_product = call.name().is(&["product"]) && call.with_receiver() == items;
        let is_own = self.outline.statements().any(|one| one.function_name() == Some("product"));
        let arguments = call.code.skip(1).inside("(")?;
        let repeats = arguments.last().number().filter(|_| arguments.has(&["repeat"]))?;
        (is_product && !is_own && ORDER_TAILS.contains(&repeats)).then_some(call.code)
    }

    /// What `;` divides in the parentheses of `for (start; bound; step)`.
    fn header_parts(self) -> Vec<Code<'a>> {
        match self.head().skip(1).inside("(") {
            Some(header) => header.split(&[";"]),
            None => Vec::new(),
        }
    }
}

impl Code<'_> {
    /// Whether the numbers in this part of a loop's head show that the loop is short.
    pub fn has_only_small_bounds(self) -> bool {
        // A 0 or a 1 is where a loop starts, or its step.
        let bounds = self.tokens().filter_map(Code::number).filter(|&number| number > 1);
        !self.has(&POWERS) && bounds.max().is_some_and(|largest| largest < SHORT_LOOP)
    }

    /// Whether it is a `range` of Python that may go through the numbers of all orders.
    pub fn may_be_long_range(self) -> bool {
        self.word(0) == "range" && !self.has(&["len"]) && !self.has_only_small_bounds()
    }
}

/// The clauses of `code` that are in no bracket.
fn clauses_in(code: Code) -> Vec<ForClause> {
    let parts = code.split(&["for"]);
    let Some((_element, parts)) = parts.split_first() else { return Vec::new() };
    let is_comprehension = code.word(0) != "for";
    let comprehension = is_comprehension.then_some(Comprehension { code, depth: parts.len() });
    let mut clauses = Vec::new();
    for &part in parts {
        let Some((_, _, mut items)) = part.split_once(&["in"]) else { continue };
        // In a comprehension an `if` begins a filter. In a loop it belongs to the items.
        if is_comprehension && let Some((unfiltered, ..)) = items.split_once(&["if"]) {
            items = unfiltered;
        }
        clauses.push(ForClause { code: part, items, comprehension });
    }
    clauses
}
