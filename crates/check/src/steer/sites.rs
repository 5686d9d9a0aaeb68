//! The places at which a program may try its pieces, and the insertions that let us hold each.
//!
//! No analysis tells which place it is. Every one gets a guard, and a number switches one on.
//! That number is the place's offset in the source, from 1. A place may also belong to a *chain*,
//! whose members are switched on together: ten nested loops, or all that call one function.

use super::dialect::Dialect;
use crate::outline::{Code, Form, Outline, Statement};
use crate::rewrite::Splice;
use crate::source::SourceLanguage;

/// Python's `itertools.product`, which the harness replaces.
pub const PRODUCT: usize = 0;
/// A chain's number is this, plus the offset of its outermost loop or of its function.
pub const CHAINS: usize = 1 << 21;
const NO_CHAIN: usize = 2 * CHAINS;
/// The first piece may be fixed, which leaves nine loops.
const NESTED: usize = 9;
const PUSHES: [&str; 8] =
    ["append", "push", "push_back", "emplace", "emplace_back", "add", "offer", "addLast"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub number: usize,
    /// Whether one turn of it may be a whole order, counted in base 4.
    pub may_count: bool,
    pub order: Order,
}

impl Site {
    /// The number that switches it on.
    pub fn number(self) -> usize {
        self.number
    }
}

/// In which order a search comes back to the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    DepthFirst,
    BreadthFirst,
    Unknown,
}

pub struct Guards<'a> {
    outline: &'a Outline<'a>,
    dialect: &'static Dialect,
    pub sites: Vec<Site>,
    /// Those at one offset are made in this order.
    pub splices: Vec<Splice>,
}

impl<'a> Guards<'a> {
    pub fn of(outline: &'a Outline<'a>) -> Self {
        let mut guards = Self {
            outline,
            dialect: Dialect::of(outline.language),
            sites: Vec::new(),
            splices: Vec::new(),
        };
        // What the compiler works out cannot call the harness.
        let is_runtime = |one: &Statement| !one.scope().head().has(&["constexpr", "consteval"]);
        for statement in [outline.root()].into_iter().chain(outline.statements()).filter(is_runtime)
        {
            guards.add_written_out(statement);
            match (outline.syntax.nests_by_indent, statement.head().word(0)) {
                (true, _) => guards.add_iterables(statement),
                _ if !statement.is_loop() => guards.add_callbacks(statement),
                (_, "while" | "do" | "loop") => guards.add_tick(statement),
                _ => guards.add_loop(statement),
            }
        }
        for (nth, test) in tests(outline).enumerate().filter(|(_, test)| is_runtime(test)) {
            guards.add_test(nth, test);
        }
        if outline.root().whole().has(&["product"]) {
            guards
                .sites
                .insert(0, Site { number: PRODUCT, may_count: true, order: Order::DepthFirst });
        }
        guards
    }

    fn wrap(&mut self, code: Code, before: String, after: &str) {
        self.splices.extend([Splice::prefixing(code, before), Splice::suffixing(code, after)]);
    }

    /// Notes a site and its chain, and gives the arguments that name them.
    fn site(
        &mut self,
        code: Code,
        statement: Statement,
        chain: Option<usize>,
        may_count: bool,
    ) -> String {
        let (number, order) = (1 + code.span().start, order_at(statement));
        self.sites.push(Site { number, may_count, order });
        let chain = chain.map(|offset| Site { number: CHAINS + offset, may_count: false, order });
        self.sites.extend(
            chain.filter(|chain| self.sites.iter().all(|known| known.number != chain.number)),
        );
        format!("{number}, {}", chain.map_or(NO_CHAIN, |chain| chain.number))
    }

    /// The offset of the outermost of many nested loops, or of a function that the loop calls.
    fn chain(&self, block: Statement) -> Option<usize> {
        let outermost = block.loops().last().unwrap_or(block);
        let inner = |outer: &Statement<'a>| outer.children().find(|one| one.is_loop());
        let nests: Vec<_> = self
            .outline
            .statements()
            .filter(|&one| one == outermost || one.loops().any(|outer| outer == outermost))
            .collect();
        let nest = nests
            .into_iter()
            .filter(|one| one.is_loop())
            .map(|first| std::iter::successors(Some(first), inner).collect::<Vec<_>>());
        // A loop over cases may surround them, and one over the turns may lie within.
        let alike = |nest: Vec<Statement<'a>>| {
            nest.chunk_by(|one, next| one.head().len() == next.head().len())
                .find(|run| run.len() >= NESTED)
                .map(<[_]>::to_vec)
        };
        if let Some(run) = nest.filter_map(alike).next().filter(|run| run.contains(&block)) {
            return Some(run[0].head().span().start);
        }
        let calls = block.children().flat_map(|one| {
            [one].into_iter().chain(one.descendants().filter(move |_| !one.is_loop()))
        });
        calls.flat_map(|one| calls_in(one.head())).find_map(|call| self.search_named(call.word(0)))
    }

    /// The offset of the function with this name, if it comes to be called again from within.
    fn search_named(&self, name: &str) -> Option<usize> {
        let function = self.outline.statements().find(|one| one.function_name() == Some(name))?;
        function.has_recursion().then(|| function.head().span().start)
    }

    /// In Python, what a `for` goes through is wrapped, in a statement or in a comprehension.
    fn add_iterables(&mut self, statement: Statement<'a>) {
        let head = statement.head();
        if let Some(condition) = statement.condition().filter(|_| statement.is_loop()) {
            self.wrap(condition, "(_yut.tick() and (".into(), "))");
        }
        let own = Some(head).filter(|_| statement.is_loop());
        for clauses in
            own.into_iter().chain(head.brackets().filter_map(|bracket| bracket.inside("([{")))
        {
            let loops = clauses.split(&["for"]);
            for clause in loops.iter().skip(1) {
                let Some((_, _, rest)) = clause.split_once(&["in"]) else { continue };
                let is_own = clauses.word(0) == "for";
                let items =
                    rest.split_once(&["if"]).filter(|_| !is_own).map_or(rest, |(items, ..)| items);
                let chain = match is_own {
                    true => self.chain(statement),
                    false => (loops.len() > NESTED).then(|| clauses.span().start),
                };
                let names = self.site(
                    *clause,
                    statement,
                    chain,
                    items.word(0) == "range" && !items.has(&["len"]) && !is_small(items),
                );
                self.wrap(items, format!(" _yut.pick({names}, ("), "))");
            }
        }
    }

    fn add_loop(&mut self, statement: Statement<'a>) {
        let (head, yut) = (statement.head(), self.dialect.prefix);
        let header = head.skip(1).inside("(").map_or(Vec::new(), |header| header.split(&[";"]));
        if head.word(0) == "for" && header.get(1).is_some_and(|condition| condition.is_empty())
            || head.next().is(&[";"])
        {
            return self.add_tick(statement);
        }
        let names = self.site(head, statement, self.chain(statement), !is_small(head));
        let (entry, count) =
            (format!("yut_entry{}", head.span().start), format!("yut_count{}", head.span().start));
        let guard = match counter(&header) {
            // A counter of a million is moved straight on, and still meets its own bound.
            Some(at) => format!(
                "if ({yut}skip({entry}, {0})) {{ if ({yut}next({entry}, {0}) < 0) break; {at} = {yut}next({entry}, {0}) - 1; continue; }}",
                self.dialect.as_int.replace("{}", at.text()),
            ),
            None => format!("{count} += 1; if ({yut}skip({entry}, {count} - 1)) {{ continue; }}"),
        };
        let Dialect { block, variable, .. } = self.dialect;
        let before =
            format!("{block} {variable} {entry} = {yut}enter({names}); {variable} {count} = 0; ");
        // A label must stay with its loop.
        let label = head.previous().previous();
        let is_label = head.previous().is(&[":", "@"])
            && label.is_word()
            && !label.is(&["default"])
            && !label.previous().is(&["case"]);
        let first = if label.previous().is(&["'"]) { label.previous() } else { label };
        self.splices.push(Splice::prefixing(if is_label { first } else { head }, before));
        self.splices
            .push(Splice::suffixing(head, format!(" {{ {guard}{}", self.dialect.after_guard)));
        self.splices.push(Splice::suffixing(statement.whole(), " }}"));
    }

    fn add_tick(&mut self, statement: Statement) {
        let (next, tick) = (statement.head().next(), format!(" {}tick(); ", self.dialect.prefix));
        match statement.children().next() {
            _ if next.is(&["{"]) => self.splices.push(Splice::suffixing(next, tick)),
            Some(_) => self.splices.extend([
                Splice::suffixing(statement.head(), format!(" {{{tick}")),
                Splice::suffixing(statement.whole(), " }"),
            ]),
            None => {}
        }
    }

    /// JavaScript's `forEach`.
    fn add_callbacks(&mut self, statement: Statement<'a>) {
        // A statement's head includes its callbacks, so theirs have been seen with it.
        let is_first_seen = statement
            .ancestors()
            .all(|outer| outer.head().span().end <= statement.head().span().start);
        let calls = calls_in(statement.head()).filter(|call| call.word(0) == "forEach");
        for call in
            calls.filter(|_| self.outline.language == SourceLanguage::JavaScript && is_first_seen)
        {
            if let Some(action) =
                call.skip(1).inside("(").filter(|action| action.split(&[","]).len() == 1)
            {
                let names = self.site(call, statement, None, false);
                self.wrap(action, format!("_yut.each({names}, "), ")");
            }
        }
    }

    /// Four calls or pushes, as the statements of a block or within one of them.
    fn add_written_out(&mut self, block: Statement<'a>) {
        let statements =
            || block.children().filter(|one| one.is_simple() || one.form() == Form::If);
        let calls: Vec<_> = statements()
            .flat_map(|one| calls_in(one.whole()).map(move |call| (one, call)))
            .collect();
        let mut taken = Vec::new();
        for name in calls.iter().map(|(_, call)| call.word(0)) {
            let four: Vec<_> =
                calls.iter().copied().filter(|(_, call)| call.word(0) == name).collect();
            let is_macro = self
                .outline
                .statements()
                .any(|one| (one.head().word(1), one.head().word(2)) == ("define", name));
            let search = self.search_named(name);
            let is_whole = |&(one, call): &(Statement, Code)| match one.form() {
                Form::If => {
                    one.head().word(0) == "if"
                        && !one.later().next().is_some_and(Statement::is_alternative)
                }
                _ => {
                    one.head().span().end == call.span().end
                        && one.assignments().is_empty()
                        && !one.is_jump()
                }
            };
            let are_whole =
                four.iter().all(is_whole) && four.windows(2).all(|pair| pair[0].0 != pair[1].0);
            let is_likely = search.is_some()
                || are_whole && (is_macro || PUSHES.contains(&name) || block.is_loop());
            if four.len() != 4
                || !is_likely
                || four[0].0.is_bare_body()
                || four.iter().any(|(one, _)| taken.contains(one))
            {
                continue;
            }
            let (first, Dialect { prefix: yut, variable, choice, .. }) = (four[0].0, self.dialect);
            let (names, entry) = (
                self.site(first.head(), first, search, false),
                format!("yut_calls{}", first.head().span().start),
            );
            self.splices.push(Splice::before(
                first,
                format!("{variable} {entry} = {yut}enter({names});").trim_start(),
            ));
            for (nth, &(one, call)) in four.iter().enumerate() {
                let (skip, syntax) = (format!("{yut}skip({entry}, {nth})"), self.outline.syntax);
                match one.condition().filter(|_| are_whole) {
                    Some(condition) => {
                        self.wrap(condition, format!(" {}{skip} {} (", syntax.not, syntax.and), ")")
                    }
                    None if are_whole && syntax.nests_by_indent => {
                        self.wrap(one.head(), format!("{skip} or "), "")
                    }
                    None if are_whole => self.wrap(one.whole(), format!("if (!{skip}) {{ "), " };"),
                    None => {
                        self.wrap(with_receiver(call), choice[0].replace("SKIP", &skip), choice[1])
                    }
                }
                taken.push(one);
            }
        }
    }

    /// Notes which ways a test goes, unless the compiler reads more from it than its value.
    fn add_test(&mut self, nth: usize, test: Statement) {
        if let Some(condition) =
            test.condition().filter(|condition| !condition.has(self.dialect.untestable))
        {
            self.wrap(
                condition,
                format!(" {}test({nth}, {}(", self.dialect.prefix, self.dialect.as_bool),
                "))",
            );
        }
    }
}

/// In the order in which a trace gives them.
pub fn tests<'a>(outline: &'a Outline) -> impl Iterator<Item = Statement<'a>> {
    outline.statements().filter(|one| one.form() == Form::If)
}

/// Each a name with its arguments.
fn calls_in(code: Code) -> impl Iterator<Item = Code> {
    let names = code.tokens().filter(|token| {
        token.is_word() && token.next().is(&["("]) && !token.is(&["if", "for", "while", "return"])
    });
    names.map(|name| name.through(name.next_part()))
}

/// As `self.go(1)` for `go(1)`.
fn with_receiver(call: Code) -> Code {
    let receiver = call.previous().previous();
    if call.previous().is(&[".", "->", "::"]) && receiver.is_word() {
        with_receiver(receiver.through(call))
    } else {
        call
    }
}

/// Whether its numbers show that a loop is too short to count orders.
fn is_small(head: Code) -> bool {
    let numbers: Vec<_> =
        head.tokens().filter_map(Code::number).filter(|&number| number > 1).collect();
    !head.has(&["<<", "**", "pow", "shl"])
        && !numbers.is_empty()
        && numbers.iter().all(|&number| number < 1000)
}

/// The variable of `for (int n = 0; n < many; n++)`.
fn counter<'a>(header: &[Code<'a>]) -> Option<Code<'a>> {
    let [start, bound, step] = header else { return None };
    let (declaration, _, first) = start.split_once(&["="])?;
    let name = declaration.last();
    let is_plain =
        first.is(&["0"]) && step.len() == 2 && step.has(&["++"]) && step.has(&[name.text()]);
    let is_wide = declaration.has(&["int", "long", "let", "var"]) || declaration.len() == 1;
    (is_plain && is_wide && !is_small(*bound) && !bound.has(&[".", "["])).then_some(name)
}

/// A site that no loop surrounds is come back to by recursion. Otherwise its states wait in a list.
fn order_at(site: Statement) -> Order {
    let outer = site.loops().find(|outer| outer.scope() == site.scope());
    let Some(whole) = outer.filter(|_| !site.scope().has_recursion()).map(Statement::whole) else {
        return Order::DepthFirst;
    };
    if site.loops().last().unwrap_or(site).descendants().filter(|one| one.is_loop()).count()
        >= NESTED - 1
        && !whole.has(&PUSHES)
    {
        return Order::DepthFirst;
    }
    let is_stack =
        whole.has(&["pop", "pop_back", "removeLast", "pollLast"]) && !whole.has(&["front"]);
    if is_stack { Order::Unknown } else { Order::BreadthFirst }
}
