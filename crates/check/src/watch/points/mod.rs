//! The points at which a recording copy takes a note, and the splices that make it do so.
//!
//! Every note is a call of the harness's `note(point, value)`, which gives the value back. So an
//! operand is noted where it stands, and is evaluated only when the program would evaluate it:
//!
//! ```text
//! total += score[to];
//! total += note(3, note(1, score)[note(2, to)]); note(0, total);
//! ```

use crate::outline::{Code, Form, Outline, Statement};
use crate::rewrite::Splice;
use crate::source::SourceLanguage;
use crate::steer::{Additions, Dialect};

#[derive(Clone, Copy, Debug)]
pub struct Point<'a> {
    pub kind: Kind,
    pub statement: Statement<'a>,
    /// The expression whose value is noted, or else the statement's head.
    pub code: Code<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A statement begins that calls the program's own functions, so that others run within it.
    Calls,
    /// Such a statement is over.
    Returns,
    /// A jump begins that makes no such call. It may have nothing else to note.
    Jumps,
    /// The body of a loop or of a function begins.
    Enters,
    Reads,
    /// A target after its assignment, a parameter, or the variable of a loop.
    Writes,
    /// The outcome of a condition.
    Tests,
    /// A function of C++ that must return a value has reached its closing brace.
    FallsOut,
}

/// The points of a program. A note names one by its index.
pub struct Points<'a> {
    pub all: Vec<Point<'a>>,
    pub additions: Additions,
    outline: &'a Outline<'a>,
    variables: Vec<&'a str>,
    /// The harness's function.
    note: String,
}

impl<'a> Points<'a> {
    /// No notes are taken in the `left_out` statements. `None` if the language has no notes.
    pub fn of(outline: &'a Outline<'a>, left_out: &[Statement]) -> Option<Self> {
        let dialect = Dialect::of(outline.language);
        dialect.notes?;
        let mut points = Self {
            all: Vec::new(),
            additions: Additions::default(),
            outline,
            variables: outline.variable_names(),
            note: format!("{}note", dialect.prefix),
        };
        for statement in outline.statements().filter(|one| !left_out.contains(one)) {
            if statement.may_run_at_compile_time() || statement.head().has(&["constexpr"]) {
                continue;
            }
            match statement.form() {
                Form::Function => points.function(statement),
                Form::Loop => points.looping(statement),
                Form::If => points.condition(statement),
                Form::Simple if statement.is_run() => points.simple(statement),
                _ => {}
            }
        }
        Some(points)
    }

    /// The statements whose notes stand in this part of the copy.
    pub fn statements_in(&self, copy: &str) -> Vec<Statement<'a>> {
        let is_there = |index: &usize| copy.contains(&format!("{}({index},", self.note));
        (0..self.all.len()).filter(is_there).map(|index| self.all[index].statement).collect()
    }

    fn function(&mut self, function: Statement<'a>) {
        // The outline takes the body of an anonymous class for a function's.
        if function.head().has(&["new"]) || function.children().all(Statement::is_function) {
            return;
        }
        self.enter(function, function.variables());
        if self.outline.language == SourceLanguage::Cpp && function.must_return_a_value() {
            let note = self.statement_note(Kind::FallsOut, function, function.head());
            self.additions.openers.push(Splice::prefixing(function.whole().last(), note));
        }
    }

    fn looping(&mut self, statement: Statement<'a>) {
        self.condition(statement);
        if let Some(items) = statement.items() {
            self.expression(statement, items);
        }
        self.enter(statement, statement.own_loop_variables());
    }

    /// Notes that the body of a loop or a function begins, and the `variables` that it is given.
    fn enter(&mut self, block: Statement<'a>, variables: Vec<Code<'a>>) {
        let Some(first) = block.children().next() else { return };
        // Nothing may come before a constructor's call of another.
        if first.calls_constructor() {
            return;
        }
        let mut notes = self.statement_note(Kind::Enters, block, block.head());
        for variable in variables {
            notes += &self.statement_note(Kind::Writes, block, variable);
        }
        if self.outline.syntax.nests_by_indent {
            self.additions.before.push(Splice::before(first, notes.trim_end_matches("; ")));
        } else if let Some(brace) = block.body_brace() {
            self.additions.closers.push(Splice::suffixing(brace, notes));
        } else {
            self.wrap(first.whole().through(block.whole()), &format!("{{ {notes}"), " }");
        }
    }

    fn condition(&mut self, statement: Statement<'a>) {
        let Some(condition) = statement.condition() else { return };
        // Java's compiler knows that `while (true)` ends only by a jump.
        let is_constant = condition.len() == 1 && !condition.is_name();
        if is_constant || condition.has(Dialect::of(self.outline.language).untraceable) {
            return;
        }
        let syntax = self.outline.syntax;
        let mut opening = String::from(" ");
        if self.makes_calls(condition) {
            let calls = self.add(Kind::Calls, statement, condition);
            opening += &format!("{}({calls}, 1 > 0) {} ", self.note, syntax.and);
        }
        let test = self.add(Kind::Tests, statement, condition);
        opening += &format!("{}({test}, {not}{not}(", self.note, not = syntax.not);
        self.wrap(condition, &opening, "))");
        self.expression(statement, condition);
    }

    fn simple(&mut self, statement: Statement<'a>) {
        let head = statement.head();
        let makes_calls = self.makes_calls(head);
        let mut before = String::new();
        let mut after = String::new();
        if makes_calls {
            before += &self.statement_note(Kind::Calls, statement, head);
        } else if statement.leaves() {
            before += &self.statement_note(Kind::Jumps, statement, head);
        }
        let assignments = statement.assignments();
        for place in assignments.iter().flat_map(|assignment| assignment.places()) {
            after += &self.statement_note(Kind::Writes, statement, place);
        }
        if makes_calls && !statement.leaves() {
            after += &self.statement_note(Kind::Returns, statement, head);
        }
        self.surround(statement, &before, &after);

        for assignment in &assignments {
            if !assignment.declares && assignment.target.chains() == [assignment.target] {
                self.links(statement, assignment.target, false);
            }
            if assignment.operator.is(&["+="]) {
                self.read(statement, assignment.value);
            }
            self.expression(statement, assignment.value);
        }
        if let Some(value) = statement.returned_value() {
            if !statement.scope().returns_void() {
                self.expression(statement, value);
            }
        } else if assignments.is_empty() && head.chains() == [head] {
            self.links(statement, head, false);
        }
    }

    /// Puts statements on either side of a simple one.
    fn surround(&mut self, statement: Statement<'a>, before: &str, after: &str) {
        let head = statement.head();
        if self.outline.syntax.nests_by_indent {
            self.additions.before.push(Splice::prefixing(head, before));
            if let Some(after) = after.strip_suffix("; ") {
                self.additions.after.push(Splice::suffixing(head, format!("; {after}")));
            }
            return;
        }
        let (open, close) = if statement.is_bare_body() { ("{ ", "}") } else { ("", "") };
        let semicolon = if statement.whole().last().is(&[";"]) { "" } else { ";" };
        let closing = format!("{semicolon} {after}{close}");
        self.wrap(statement.whole(), &format!("{open}{before}"), &closing);
    }

    /// Notes each operand of an expression whose value is used.
    fn expression(&mut self, statement: Statement<'a>, code: Code<'a>) {
        for term in code.elements().into_iter().filter_map(Code::term_beside_a_call) {
            self.read(statement, term);
        }
        for chain in code.chains() {
            self.links(statement, chain, !chain.is_changed_in_place());
        }
    }

    /// Notes the lists, objects, indices and arguments of a chain, and its own value if it has one.
    fn links(&mut self, statement: Statement<'a>, chain: Code<'a>, has_value: bool) {
        let first = chain.first();
        // A macro may assign to its arguments, or quote them.
        if !first.is_word() || self.outline.defines_macro(first.text()) {
            return;
        }
        let is_made = first.previous().is(&["new"]);
        let is_variable = self.variables.contains(&first.text()) && !is_made;
        for link in chain.links().into_iter().rev() {
            let is_wanted = if link.len() == chain.len() { has_value } else { is_holder(link) };
            let is_result = link.last_arguments().is_some() && !is_made && self.has_result(link);
            if is_wanted && (is_variable || is_result) {
                self.read(statement, link);
            }
        }
        for part in chain.parts() {
            if let Some(index) = part.inside("[").filter(|index| index.is_plain_index()) {
                self.read(statement, index);
            }
            if let Some(contents) = part.inside("([") {
                self.expression(statement, contents);
            }
        }
    }

    /// Whether a call surely gives something that can be passed to the harness.
    fn has_result(&self, call: Code) -> bool {
        !self.outline.syntax.puts_type_first || self.outline.defines_function(call.last_name())
    }

    fn read(&mut self, statement: Statement<'a>, code: Code<'a>) {
        let of_statement = self.all.iter().rev().take_while(|one| one.statement == statement);
        let mut reads = of_statement.filter(|one| one.kind == Kind::Reads);
        if reads.any(|one| one.code.span() == code.span()) {
            return;
        }
        let point = self.add(Kind::Reads, statement, code);
        self.wrap(code, &format!("{}({point}, (", self.note), "))");
    }

    fn makes_calls(&self, code: Code) -> bool {
        code.call_sites().any(|call| self.outline.defines_function(call.name().text()))
    }

    fn add(&mut self, kind: Kind, statement: Statement<'a>, code: Code<'a>) -> usize {
        self.all.push(Point { kind, statement, code });
        self.all.len() - 1
    }

    /// A whole statement that takes a note.
    fn statement_note(&mut self, kind: Kind, statement: Statement<'a>, code: Code<'a>) -> String {
        let point = self.add(kind, statement, code);
        let value = if kind == Kind::Writes { code.text() } else { "0" };
        format!("{}({point}, {value}); ", self.note)
    }

    /// What is wrapped later lies within what was wrapped before.
    fn wrap(&mut self, code: Code, before: &str, after: &str) {
        self.additions.openers.push(Splice::prefixing(code, before));
        self.additions.closers.insert(0, Splice::suffixing(code, after));
    }
}

/// Whether an entry or a field of it is taken, and a note of it leaves that possible. A note would
/// copy one of C's structs, and a function is not a value.
fn is_holder(link: Code) -> bool {
    let is_struct = link.is_in_c_or_cpp() && link.next().is(&["."]);
    !link.is_called() && !is_struct
}

#[cfg(test)]
mod tests;
