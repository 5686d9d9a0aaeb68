//! Where a value came from, and which test let a statement run.

use super::steps::{Noted, Step, Steps};
use super::value::Value;
use crate::outline::{Code, Form, Statement};

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// The step that assigned, passed or returned it, and its note of that if it has one.
    Step(usize, Option<Noted<'a>>),
    /// An entry that is written out in the source.
    Typed(Code<'a>),
}

impl<'a> Steps<'a> {
    /// Where the value came from that `read` found in a step.
    pub fn origin(&self, step: usize, read: &Noted<'a>) -> Option<Origin<'a>> {
        let outline = self.all[step].statement.outline;
        if read.code.last_arguments().is_some() && outline.defines_function(read.code.last_name()) {
            let is_return = |&later: &usize| {
                self.all[later].caller == Some(step) && self.all[later].statement.is_jump()
            };
            let returned = (step..self.all.len()).rfind(is_return)?;
            return Some(Origin::Step(returned, None));
        }
        let written = |(writer, write)| Origin::Step(writer, Some(write));
        let own = self.last_write(step, read).map(written);
        own.or_else(|| self.typed_entry(step, read.code).map(Origin::Typed))
            .or_else(|| self.write_of_struct(step, read).map(written))
    }

    /// The assignment to `at` that gave `at.index` its value. A struct of C has no value to match.
    fn write_of_struct(&self, step: usize, read: &Noted<'a>) -> Option<(usize, Noted<'a>)> {
        let whole = read.code.holder().filter(|whole| whole.is_name() && whole.is_in_c_or_cpp())?;
        self.earlier_in_call(step).find_map(|writer| {
            let write = self.all[writer].writes.iter().find(|write| write.code == whole)?;
            whole.next().is(&["."]).then_some((writer, *write))
        })
    }

    /// The step that had assigned to the very entry or field that `read` found.
    pub fn setter(&self, step: usize, read: &Noted<'a>) -> Option<usize> {
        let (writer, write) = self.last_write(step, read)?;
        let is_same =
            Place::of(&self.all[writer], write.code) == Place::of(&self.all[step], read.code);
        is_same.then_some(writer)
    }

    /// The line that gave an entry of a table its value, if that was done before the search began.
    pub fn line_of_entry(&self, origin: Origin) -> Option<usize> {
        let mut writer = match origin {
            Origin::Typed(code) => return Some(code.line()),
            Origin::Step(writer, _) => writer,
        };
        let &(_, first_choice) = self.choices.first()?;
        if writer >= first_choice || self.all[writer].is_entry {
            return None;
        }
        // A helper such as `link(from, to)` only stores what it is given.
        let stores_argument = |statement: Statement| {
            let stored = statement.only_assignment().map(|assignment| assignment.value);
            let mut around = statement.ancestors();
            stored.is_some_and(|value| value.is_name() && around.any(|outer| outer.takes(value)))
        };
        if stores_argument(self.all[writer].statement) {
            writer = self.all[writer].caller?;
        }
        let is_board = !self.all[writer].statement.reads_input();
        is_board.then(|| self.all[writer].line())
    }

    /// The last write of that value to that place. A copy of a list is another place, so failing
    /// that, it is the last write of that value under the same name and key.
    fn last_write(&self, step: usize, read: &Noted<'a>) -> Option<(usize, Noted<'a>)> {
        let place = Place::of(&self.all[step], read.code);
        let mut same_name = None;
        for (index, writer) in self.all.iter().enumerate().rev() {
            for write in writer.writes.iter().filter(|write| write.time < read.time) {
                if write.value.identity() != read.value.identity() {
                    continue;
                }
                let written = Place::of(writer, write.code);
                let is_same_name = write.code.last_name() == read.code.last_name();
                // Within a method, a field may be named without its object.
                let is_bare = read.code.is_name() || write.code.is_name();
                if !is_bare && written.key != place.key || place.holder.is_none() && !is_same_name {
                    continue;
                }
                if written == place {
                    return Some((index, *write));
                }
                if is_same_name && read.code.keys().is_empty() == write.code.keys().is_empty() {
                    same_name.get_or_insert((index, *write));
                }
            }
        }
        same_name
    }

    /// The part of a literal that `code` reads, as the 24 of `score = [0, 2, … 24, …]`.
    fn typed_entry(&self, step: usize, code: Code<'a>) -> Option<Code<'a>> {
        let Some(holder) = code.holder() else { return code.initial_value() };
        let key = self.all[step].value_of(code.last_index()?)?;
        let list = self.typed_entry(step, holder).or_else(|| self.typed_alias(step, holder))?;
        list.entry(key.0)
    }

    /// The literal that a variable stands for after `route = routes[2]`.
    fn typed_alias(&self, step: usize, name: Code<'a>) -> Option<Code<'a>> {
        let (writer, write) = self.last_write(step, self.all[step].read_of(name)?)?;
        let mut sources = self.all[writer].outer_reads();
        let source = sources.find(|read| read.value.identity() == write.value.identity())?;
        // A variable that is given its own value again would lead round and round.
        (writer < step).then(|| self.typed_entry(writer, source.code))?
    }

    /// The reads that a step made to get the value of `write`, each with the step that made it.
    /// A parameter gets its value from an argument of the call.
    pub fn sources(&self, step: usize, write: Option<Noted>) -> Vec<(usize, Noted<'a>)> {
        let Step { statement, is_entry, caller, .. } = self.all[step];
        let (reader, parts) = match (write, caller) {
            (Some(write), Some(caller)) if statement.is_function() => {
                (caller, self.all[caller].statement.arguments_for(statement, write.code))
            }
            _ if is_entry => return Vec::new(),
            // A gain may be one operand, beside a call that has no part in it.
            (Some(operand), _)
                if self.all[step].reads.iter().any(|read| read.time == operand.time) =>
            {
                (step, vec![operand.code])
            }
            _ => (step, vec![statement.head()]),
        };
        let reads = self.all[reader].reads.iter().rev();
        let within = reads.filter(|read| parts.iter().any(|part| part.contains(read.code)));
        within.map(|&read| (reader, read)).collect()
    }

    /// The step that worked out the value of a write. For a parameter, that is the call.
    pub fn worker(&self, step: usize, write: Option<Noted>) -> usize {
        let is_parameter = write.is_some() && self.all[step].statement.is_function();
        self.all[step].caller.filter(|_| is_parameter).unwrap_or(step)
    }

    /// The value that `+=` or `++` started from.
    pub fn earlier_value(&self, step: usize, write: Noted) -> Option<(usize, Noted<'a>)> {
        let assignments = self.all[step].statement.assignments();
        if assignments.iter().all(|assignment| assignment.is_plain()) {
            return None;
        }
        let place = Place::of(&self.all[step], write.code);
        let is_same = |writer: usize, earlier: &Noted| {
            earlier.code.last_name() == write.code.last_name()
                && Place::of(&self.all[writer], earlier.code) == place
        };
        (0..step).rev().find_map(|writer| {
            let earlier = self.all[writer].writes.iter().find(|one| is_same(writer, one))?;
            Some((writer, *earlier))
        })
    }

    /// The test of the innermost branch or loop that a step is in.
    pub fn guard(&self, step: usize) -> Option<usize> {
        let blocks = self.all[step].statement.ancestors().take_while(|one| !one.is_function());
        for block in blocks {
            let test = if block.form() == Form::Else { block.previous_sibling()? } else { block };
            if let Some(found) = self.last_test(step, |statement| statement == test) {
                return Some(found);
            }
        }
        None
    }

    fn last_test(&self, before: usize, is_wanted: impl Fn(Statement) -> bool) -> Option<usize> {
        self.earlier_in_call(before).find(|&earlier| {
            self.all[earlier].outcome.is_some() && is_wanted(self.all[earlier].statement)
        })
    }

    /// The step that made the decision which a test only passes on by a flag or a returned truth.
    /// Steps before `first` do not count.
    pub fn decision(&self, mut step: usize, first: usize) -> usize {
        let mut seen = vec![step];
        while let Some(earlier) = self.behind_flag(step).filter(|one| *one >= first) {
            if seen.contains(&earlier) {
                break;
            }
            seen.push(earlier);
            step = earlier;
        }
        step
    }

    fn behind_flag(&self, step: usize) -> Option<usize> {
        // Of tests that `and` or `or` join, the last that was evaluated decides.
        let own = &self.all[step];
        let flag = own.outer_reads().next_back()?;
        let deciding = own.statement.decided_value()?.tests();
        let test = deciding.into_iter().find(|test| test.contains(flag.code))?;
        if own.outer_reads().filter(|read| test.contains(read.code)).count() > 1 {
            return None;
        }
        let Origin::Step(setter, _) = self.origin(step, flag)? else { return None };
        let setter = self.first_to_set(setter, flag);
        let value = self.all[setter].statement.decided_value()?;
        if value.is_constant() {
            // A `return false` at the end of a helper is reached when its last test has failed.
            let is_return = self.all[setter].statement.is_jump();
            let last_test = || self.last_test(setter, |test| is_return && test.is_if());
            return self.guard(setter).or_else(last_test);
        }
        let is_passed_on = value.last_arguments().is_some() && value.chains() == [value];
        (flag.value.is_truth() || value.comparison().is_some() || is_passed_on).then_some(setter)
    }

    /// After `hit |= meets(other)` has raised a flag, its later rounds only leave it so.
    fn first_to_set(&self, setter: usize, flag: &Noted<'a>) -> usize {
        let write = |step: usize| self.all[step].writes.iter().find(|one| one.code == flag.code);
        let sets_it_alike = |&step: &usize| {
            self.all[step].statement == self.all[setter].statement
                && write(step).is_some_and(|write| write.value == flag.value)
        };
        let earlier = self.earlier_in_call(setter).filter(|&step| write(step).is_some());
        earlier.take_while(sets_it_alike).last().unwrap_or(setter)
    }
}

/// An entry of a list or a field of an object, whatever name leads to it.
#[derive(PartialEq)]
struct Place<'a> {
    holder: Option<&'a str>,
    key: Option<&'a str>,
}

impl<'a> Place<'a> {
    fn of(step: &Step<'a>, code: Code) -> Self {
        let find = |part: Code| step.reads.iter().find(|read| read.code.span() == part.span());
        let holder = code.holder().and_then(find).map(|read| read.value.identity());
        let key = match code.last_index() {
            Some(index) if index.number().is_none() => find(index).map(|read| read.value.0),
            Some(index) => Some(&step.statement.outline.text[index.span()]),
            None => code.holder().map(|_| &step.statement.outline.text[code.last().span()]),
        };
        Self { holder, key }
    }
}

/// An index outside its list.
pub struct BadIndex<'a> {
    pub key: Code<'a>,
    pub index: i64,
    pub length: u64,
}

impl<'a> Step<'a> {
    pub fn bad_index(&self) -> Option<BadIndex<'a>> {
        let counts_from_end = self.statement.outline.syntax.nests_by_indent;
        for list in &self.reads {
            let Some(length) = list.value.length() else { continue };
            let Some(key) = list.code.next_part().inside("[") else { continue };
            let Some(index) = self.value_of(key).and_then(Value::number) else { continue };
            let lowest = if counts_from_end { -length.cast_signed() } else { 0 };
            if index < lowest || u64::try_from(index).is_ok_and(|index| index >= length) {
                return Some(BadIndex { key, index, length });
            }
        }
        None
    }

    /// A null of which it takes an entry or a field.
    pub fn null_holder(&self) -> Option<&Noted<'a>> {
        let is_held = |code: Code| code.is_subscripted() || code.is_followed_by_member();
        self.reads.iter().find(|read| read.value.is_null() && is_held(read.code))
    }
}
