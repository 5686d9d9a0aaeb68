//! The parts of an expression that have values of their own: variables, entries, fields and calls.

use super::assignments::INCREMENTS;
use super::{Code, Outline, Statement};

/// With one of these, the names of an expression may be unevaluated, or its own, or types.
const OPAQUE_WORDS: [&str; 12] = [
    "lambda",
    "for",
    ":=",
    "=>",
    "function",
    "typeof",
    "yield",
    "sizeof",
    "decltype",
    "instanceof",
    "::",
    "`",
];
/// A place with one of these after it is written to.
const CHANGES: [&str; 13] =
    ["=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "^=", "&=", "<<=", ">>=", "**="];
/// A statement that begins with one of these is about names, and not about values.
const DECLARING_WORDS: [&str; 9] =
    ["typedef", "using", "import", "from", "package", "struct", "class", "enum", "constexpr"];

impl<'a> Outline<'a> {
    /// The names that are surely variables. Any other name may be a type, a macro or a function.
    pub fn variable_names(&'a self) -> Vec<&'a str> {
        let mut names = vec!["this"];
        for statement in self.statements().filter(|one| !one.only_declares_names()) {
            names.extend(statement.variables().into_iter().map(Code::text));
            let tokens = statement.head().names();
            names.extend(tokens.filter(|name| name.is_used_as_variable()).map(Code::text));
        }
        names
    }

    pub fn defines_function(&'a self, name: &str) -> bool {
        self.statements().any(|one| one.function_name() == Some(name))
    }
}

impl Statement<'_> {
    /// Whether it names types, modules or constants, so that nothing happens when it is reached.
    pub fn only_declares_names(self) -> bool {
        self.head().first().is(&DECLARING_WORDS) || self.is_global_declaration()
    }
}

impl<'a> Code<'a> {
    fn is_used_as_variable(self) -> bool {
        let (before, after) = (self.previous(), self.next());
        if before.is(&["new", "struct", "class"]) {
            return false;
        }
        let has_index = after.is(&["["]) && !after.next().is(&["]"]);
        let follows_type = before.is_word() || before.is(&["]", ">", ">>", "*"]);
        let is_declared = self.syntax().puts_type_first && follows_type && after.is(&[";", ","]);
        has_index || is_declared || after.is(&CHANGES) || after.is(&INCREMENTS)
    }

    /// The names in it, each with the subscripts, members and arguments that follow it, as
    /// `routes[route].get(step)`. What stands within those brackets is left to the caller.
    pub fn chains(self) -> Vec<Self> {
        // `std::max(a, b)` is plain, but `Piece::score` is not.
        let is_opaque = |part: Self| part.is(&OPAQUE_WORDS) && !part.previous().is(&["std"]);
        let is_lambda = self.outline.syntax.has_arrow_lambdas && self.split_once(&["->"]).is_some();
        if is_lambda || self.parts().any(is_opaque) {
            return Vec::new();
        }
        let mut chains = Vec::new();
        let mut rest = self;
        while let Some(part) = rest.parts().next() {
            let mut taken = part;
            if part.is_word() && !part.is_member() && !part.is_keyword() {
                taken = rest.leading_chain();
                chains.push(taken);
            } else if let Some(contents) = part.inside("([") {
                chains.extend(contents.chains());
            } else if let Some(contents) = part.inside("{") {
                chains.extend(contents.braced_values().into_iter().flat_map(Self::chains));
            }
            rest = rest.skip(taken.len());
        }
        chains
    }

    fn is_keyword(self) -> bool {
        self.syntax().keywords.split(' ').any(|keyword| keyword == self.text())
    }

    /// The chain that begins with its first token.
    fn leading_chain(self) -> Self {
        let mut chain = self.first();
        while chain.len() < self.len() {
            let next = chain.next_part();
            if next.inside("([").is_some() {
                chain = chain.through(next);
            } else if chain.is_followed_by_member() && next.next().is_word() {
                chain = chain.through(next.next());
            } else {
                break;
            }
        }
        chain
    }

    /// The values between the braces of a list or an object. In `{a, b}`, JavaScript takes the
    /// names for keys too, and a body of statements has no values.
    fn braced_values(self) -> Vec<Self> {
        let mut values = Vec::new();
        if self.has(&[";"]) {
            return values;
        }
        for element in self.elements() {
            match element.split_once(&[":"]) {
                Some((_, _, value)) => values.push(value),
                None if !self.syntax().has_shorthand_keys => values.push(element),
                None => {}
            }
        }
        values
    }

    /// For the chain `a[i].b`, these are `a`, `a[i]` and `a[i].b`.
    pub fn links(self) -> Vec<Self> {
        let ends = self.parts().filter(|part| !part.is(&[".", "->"]));
        ends.map(|end| self.through(end)).collect()
    }

    /// Whether it is written to or has its address taken, and so must stay a place.
    pub fn is_changed_in_place(self) -> bool {
        let (before, after) = (self.previous(), self.next());
        let left = before.previous();
        let follows_value = left.is_word() || left.number().is_some() || left.is(&[")", "]"]);
        let is_addressed = before.is(&["&"]) && (!follows_value || left.is(&["return"]));
        let is_counted = before.is(&INCREMENTS) || after.is(&INCREMENTS);
        is_addressed || is_counted || after.is(&CHANGES) || before.is(&["del", "delete"])
    }

    /// The arguments, if it ends with a call.
    pub fn last_arguments(self) -> Option<Self> {
        self.parts().skip(1).last()?.inside("(")
    }

    /// The last name in a chain, by which its list or field is known: `b` in `a.b[i]`.
    pub fn last_name(self) -> &'a str {
        self.parts().filter(|part| part.is_word()).last().map_or("", Self::text)
    }

    /// What it takes an entry or a field of: `a[i]` in `a[i][j]` and in `a[i].b`.
    pub fn holder(self) -> Option<Self> {
        self.links().into_iter().nth_back(1)
    }

    /// The contents of the subscripts of a chain.
    pub fn keys(self) -> Vec<Self> {
        self.parts().filter_map(|part| part.inside("[")).collect()
    }

    /// Whether the other stretch lies within this one.
    pub fn contains(self, other: Code) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// Whether it is a number or a keyword such as `true`.
    pub fn is_constant(self) -> bool {
        self.number().is_some() || self.len() == 1 && self.is_keyword()
    }

    /// Whether its value is news to its author, as that of a constant such as `END` is not.
    pub fn is_worth_showing(self) -> bool {
        let is_capitals = self.is_name() && self.text().len() > 1;
        !(is_capitals && self.text().chars().all(|one| one.is_ascii_uppercase() || one == '_'))
    }

    /// Whether it can be evaluated a second time, with no effect.
    pub fn is_repeatable(self) -> bool {
        let only_gets = self.call_sites().all(|call| call.name().is(&["get", "at"]));
        only_gets && !self.has(&INCREMENTS) && !self.has(&[":", "="])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::SourceLanguage::*;

    #[test]
    fn chains_are_found_where_names_have_values() {
        for (language, text, expected) in [
            (Python, "a[i].b + f(x)[0] * (n - 1)", "a[i].b|f(x)[0]|n"),
            (Python, "any(p == n for p in ps) and ok", "any(p == n for p in ps)|ok"),
            (Python, "[p for p in ps]", ""),
            (Cpp, "std::max(a, p->next)", "std|max(a, p->next)"),
            (Cpp, "sizeof(a) / n", ""),
            (Java, "x -> x + n", ""),
            (JavaScript, "f + ({ a, b: c })", "f|c"),
        ] {
            let outline = Outline::new(language, text).unwrap();
            let chains = outline.root().whole().chains();
            assert_eq!(Vec::from_iter(chains.into_iter().map(Code::text)).join("|"), expected);
        }
    }

    #[test]
    fn types_are_not_taken_for_variables() {
        let text = "typedef long long ll; int n, a[4]; Node *at = new Node[3]; int f(ll x) {}";
        let outline = Outline::new(Cpp, text).unwrap();
        let mut names = outline.variable_names();
        names.sort_unstable();
        names.dedup();
        assert_eq!(names, ["a", "at", "n", "this", "x"]);
    }
}
