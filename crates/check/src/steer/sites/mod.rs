//! The sites at which a program may try its pieces, and the guards that let us force each.
//!
//! No analysis tells which site is the real one. So the instrumented copy has a guard at every
//! site, and a forcing switches one on. A guard calls two functions of the harness: `enter` when
//! the site is reached, and `skip` for each piece that it would try.
//!
//! A site may also belong to a *chain*, whose members are switched on together: ten nested loops,
//! or all the sites that call one recursive function.
//!
//! [`shapes`] has a function for each way of trying the pieces.

mod calls;
mod counting;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

use super::Forcing;
use super::dialect::Dialect;
use crate::outline::{Code, Form, Outline, Statement};
use crate::rewrite::Splice;
pub use search::SearchOrder;

/// The harness for Python has the same number in its `PRODUCT_SITE`.
const PRODUCT_NUMBER: usize = 0;
/// The numbers of chains begin at 2 MiB, past the offsets in a solution.
const FIRST_CHAIN_NUMBER: usize = 1 << 21;
/// A site that is in no chain names this one, which is never switched on.
const NO_CHAIN_NUMBER: usize = 2 * FIRST_CHAIN_NUMBER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub id: SiteId,
    /// Whether one turn of it may be a whole order, counted in base 4.
    pub may_count: bool,
    /// Whether it calls a recursion, is in a nest of a loop for each turn, or is `product`.
    pub looks_like_the_search: bool,
    pub order: SearchOrder,
}

impl Site {
    /// The number that switches it on.
    pub fn number(self) -> usize {
        self.id.number()
    }
}

/// Which site is meant. Offsets are in bytes of the source without its guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteId {
    /// Python's `itertools.product`, which the harness replaces wherever it is called.
    Product,
    /// The one site at this offset.
    Single(usize),
    /// All the sites of the chain whose outermost loop or whose function is at this offset.
    Chain(usize),
}

impl SiteId {
    /// The number by which a harness knows the site.
    pub fn number(self) -> usize {
        match self {
            Self::Product => PRODUCT_NUMBER,
            Self::Single(offset) => PRODUCT_NUMBER + 1 + offset,
            Self::Chain(offset) => FIRST_CHAIN_NUMBER + offset,
        }
    }
}

/// The sites of a program, and the splices that make its instrumented copy.
pub struct Guards<'a> {
    outline: &'a Outline<'a>,
    dialect: &'static Dialect,
    pub sites: Vec<Site>,
    /// Splices at the same offset are made in this order.
    pub splices: Vec<Splice>,
}

/// What a shape has found, for [`Guards::add_site`].
struct NewSite<'a> {
    /// The site is known by the offset of this code.
    code: Code<'a>,
    /// The statement that the code is in.
    statement: Statement<'a>,
    /// The code at which its chain begins, if it is in one.
    chain: Option<Code<'a>>,
    may_count: bool,
}

impl<'a> Guards<'a> {
    pub fn of(outline: &'a Outline<'a>) -> Self {
        let dialect = Dialect::of(outline.language);
        let mut guards = Self { outline, dialect, sites: Vec::new(), splices: Vec::new() };
        for statement in std::iter::once(outline.root()).chain(outline.statements()) {
            // Code that the compiler runs cannot call the harness.
            if statement.may_run_at_compile_time() {
                continue;
            }
            for shape in shapes::SHAPES {
                shape(statement, &mut guards);
            }
            guards.add_tick(statement);
        }
        for (index, test) in traced_ifs(outline).enumerate() {
            if !test.may_run_at_compile_time() {
                guards.trace_test(index, test);
            }
        }
        guards
    }

    /// The forcing to go by if no play has borne any out.
    pub fn likeliest(&self) -> Forcing {
        let site = self.sites.iter().rfind(|site| site.looks_like_the_search);
        site.and_then(|&site| Forcing::each(site).next()).unwrap_or_else(Self::holding_nothing)
    }

    /// A forcing of a site that no program has, which leaves the search as it is.
    pub fn holding_nothing() -> Forcing {
        let site = Site {
            id: SiteId::Single(FIRST_CHAIN_NUMBER - 2),
            may_count: false,
            looks_like_the_search: false,
            order: SearchOrder::DepthFirst,
        };
        Forcing::each(site).next().expect("every site has a forcing")
    }

    /// Notes a site and its chain. Gives their numbers, as the arguments of the harness's `enter`.
    fn add_site(&mut self, new: NewSite) -> String {
        let order = SearchOrder::at(new.statement);
        let id = SiteId::Single(new.code.span().start);
        let looks_like_the_search = new.chain.is_some();
        self.sites.push(Site { id, may_count: new.may_count, looks_like_the_search, order });

        let Some(chain) = new.chain else { return format!("{}, {NO_CHAIN_NUMBER}", id.number()) };
        let chain = SiteId::Chain(chain.span().start);
        if !self.sites.iter().any(|known| known.id == chain) {
            self.sites.push(Site { id: chain, may_count: false, looks_like_the_search, order });
        }
        format!("{}, {}", id.number(), chain.number())
    }

    fn prefix(&mut self, code: Code, text: &str) {
        self.splices.push(Splice::prefixing(code, text));
    }

    fn suffix(&mut self, code: Code, text: &str) {
        self.splices.push(Splice::suffixing(code, text));
    }

    fn wrap(&mut self, code: Code, before: &str, after: &str) {
        self.prefix(code, before);
        self.suffix(code, after);
    }

    /// Has a loop that is no site count its turns, so that the harness can end a play that hangs.
    fn add_tick(&mut self, statement: Statement) {
        if !statement.is_loop() {
            return;
        }
        let yut = self.dialect.prefix;
        if self.outline.syntax.nests_by_indent {
            if let Some(condition) = statement.condition() {
                self.wrap(condition, &format!("({yut}tick() and ("), "))");
            }
            return;
        }
        // A `for` loop is a site, and entering a site is a tick.
        if statement.goes_through_items() {
            return;
        }
        if let Some(brace) = statement.opening_brace() {
            self.suffix(brace, &format!(" {yut}tick(); "));
        } else if statement.children().next().is_some() {
            self.suffix(statement.head(), &format!(" {{ {yut}tick(); "));
            self.suffix(statement.whole(), " }");
        }
    }

    /// Has the trace tell which ways an `if` goes.
    fn trace_test(&mut self, index: usize, test: Statement) {
        let Some(condition) = test.condition() else { return };
        let Dialect { prefix: yut, as_bool, untraceable, .. } = self.dialect;
        if !condition.has(untraceable) {
            self.wrap(condition, &format!(" {yut}test({index}, {as_bool}("), "))");
        }
    }
}

/// Every `if` of a program, in the order in which a trace gives them.
pub fn traced_ifs<'a>(outline: &'a Outline) -> impl Iterator<Item = Statement<'a>> {
    outline.statements().filter(|one| one.form() == Form::If)
}
