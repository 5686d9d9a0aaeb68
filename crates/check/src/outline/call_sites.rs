//! Calls, and the functions of the standard libraries that are known by their names.

use super::{Code, Outline, Statement};

const PUSHES: [&str; 8] =
    ["append", "push", "push_back", "emplace", "emplace_back", "add", "offer", "addLast"];
const POPS: [&str; 4] = ["pop", "pop_back", "removeLast", "pollLast"];
/// The ends of names that sort, take out or gather items. A slice `a[i:]` may take one out too.
const REORDERINGS: [&str; 13] = [
    "sort", "sorted", "set", "remove", "erase", "splice", "slice", "filter", "insert", "swap",
    "pop", "poll", "shift",
];
const SORTS: [&str; 3] = ["sort", "stable_sort", "qsort"];

#[derive(Clone, Copy, Debug)]
pub struct CallSite<'a> {
    /// The name and its arguments, as `go(1)` in `self.go(1)`.
    pub code: Code<'a>,
}

impl<'a> CallSite<'a> {
    pub fn name(self) -> Code<'a> {
        self.code.take(1)
    }

    /// All of `self.go(1)`.
    pub fn with_receiver(self) -> Code<'a> {
        let mut code = self.code;
        loop {
            let separator = code.previous();
            let receiver = separator.previous();
            if !separator.is(&[".", "->", "::"]) || !receiver.is_word() {
                return code;
            }
            code = receiver.through(code);
        }
    }

    /// Whether it adds to a list, a queue or a stack.
    pub fn is_push(self) -> bool {
        self.name().is(&PUSHES)
    }

    /// The `action` of `forEach(action)`.
    pub fn for_each_action(self) -> Option<Code<'a>> {
        let arguments = self.code.skip(1).inside("(")?;
        let is_one = arguments.split(&[","]).len() == 1;
        (self.name().is(&["forEach"]) && is_one).then_some(arguments)
    }
}

impl<'a> Code<'a> {
    /// Its calls at any depth, in the order of the text. The head of a function counts as one.
    pub fn call_sites(self) -> impl Iterator<Item = CallSite<'a>> {
        let is_called = |token: &Self| {
            let is_keyword = token.is(&["if", "for", "while", "return"]);
            token.is_word() && !is_keyword && token.next().is(&["("])
        };
        let names = self.tokens().filter(is_called);
        names.map(|name| CallSite { code: name.through(name.next_part()) })
    }

    /// Whether it names a function that adds to a list, a queue or a stack.
    pub fn pushes(self) -> bool {
        self.has(&PUSHES)
    }

    /// Whether it takes from the end of a list. A queue of C++ has a `pop` too, but also a `front`.
    pub fn pops_a_stack(self) -> bool {
        self.has(&POPS) && !self.has(&["front"])
    }
}

impl Statement<'_> {
    /// Whether it is there only to make this call, and has no use for the result.
    pub fn only_makes(self, call: CallSite) -> bool {
        let ends_with_it = self.head().span().end == call.code.span().end;
        ends_with_it && self.assignments().is_empty() && !self.is_jump()
    }

    /// Whether it only sorts a list in place, as `sort(a, a + 4)` and `a.sort()` do.
    pub fn only_sorts(self) -> bool {
        let is_sort = |call: CallSite| call.name().is(&SORTS) && self.only_makes(call);
        self.is_simple() && self.head().call_sites().any(is_sort)
    }

    /// Whether it is an `if` that neither is nor has an `else`.
    pub fn is_lone_if(self) -> bool {
        self.is_if() && !self.is_alternative() && !self.has_alternative()
    }

    /// Whether it is in a function that the compiler may run itself.
    pub fn may_run_at_compile_time(self) -> bool {
        self.scope().head().has(&["constexpr", "consteval"])
    }

    /// Whether it is part of a function that is passed in the head of another statement.
    pub fn is_in_callback(self) -> bool {
        let start = self.head().span().start;
        self.ancestors().any(|outer| start < outer.head().span().end)
    }
}

impl<'a> Outline<'a> {
    /// The first function with this name, if it comes to be called again from within.
    pub fn recursive_function(&'a self, name: &str) -> Option<Statement<'a>> {
        let function = self.statements().find(|one| one.function_name() == Some(name))?;
        function.has_recursion().then_some(function)
    }

    pub fn defines_macro(&'a self, name: &str) -> bool {
        self.statements().any(|one| one.defined_macro() == Some(name))
    }

    /// Whether it has a word with which an item of a list could come to another place in it.
    pub fn may_reorder_a_list(&'a self) -> bool {
        let program = self.root().whole();
        let is_reordering = |word: Code| {
            let name = word.text().to_lowercase();
            !name.starts_with("memset") && REORDERINGS.iter().any(|part| name.ends_with(part))
        };
        program.tokens().filter(|token| token.is_word()).any(is_reordering)
            || program.has(&["del"])
            || program.tokens().any(|token| {
                token.is(&[":"]) && token.next().is(&["]"]) && !token.previous().is(&["["])
            })
    }

    /// Whether it may use Python's `itertools.product`, however that is imported.
    pub fn mentions_product(&'a self) -> bool {
        self.root().whole().has(&["product"])
    }
}
