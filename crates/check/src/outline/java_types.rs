//! The type of a variable, an entry or a field in Java, as the program's declarations give it.

use std::fmt;

use super::{Code, MOST_DEPTH, Statement};

const MODIFIERS: [&str; 7] =
    ["final", "private", "protected", "public", "static", "transient", "volatile"];
/// These words may stand before a name as a type does, and declare nothing.
const STATEMENT_KEYWORDS: [&str; 7] =
    ["assert", "break", "case", "continue", "new", "return", "throw"];

#[derive(Clone, Copy, PartialEq)]
pub struct JavaType<'a> {
    /// The type without the brackets of an array, such as `int` or `List<Node>`.
    element: Code<'a>,
    dimensions: usize,
}

impl fmt::Display for JavaType<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.element, "[]".repeat(self.dimensions))
    }
}

impl<'a> Statement<'a> {
    /// The type that `pieces[i]` or `piece.square` has in this statement. `None` if no declaration
    /// spells it out.
    pub fn java_type_of(self, place: Code<'a>) -> Option<JavaType<'a>> {
        // Each subscript and each field takes a level of recursion.
        if place.parts().count() > MOST_DEPTH {
            return None;
        }
        let found = self.declared_type(place)?;
        let is_known = !found.element.is(&["var"]) && !has_type_parameter(found.element);
        is_known.then_some(found)
    }

    fn declared_type(self, place: Code<'a>) -> Option<JavaType<'a>> {
        if place.is_word() {
            return self.type_of_variable(place);
        }
        let last = place.parts().last()?;
        if last.inside("[").is_some() {
            let array = self.declared_type(Code { end: last.start, ..place })?;
            return Some(JavaType { dimensions: array.dimensions.checked_sub(1)?, ..array });
        }
        self.type_of_field(place.owner()?, last)
    }

    /// The nearest declaration hides the others.
    fn type_of_variable(self, name: Code<'a>) -> Option<JavaType<'a>> {
        for block in self.ancestors() {
            // A field may be declared after its use.
            let is_class = block.class_name().is_some();
            let visible = block.children().filter(|child| is_class || child.precedes(self));
            let mut declarations = simple_heads(visible);
            declarations.extend(block.declarations_in_head());
            // A lambda's parameter may come without a type.
            if block.is_function() && declarations.contains(&name) {
                return None;
            }
            if let Some(found) = declarations.into_iter().find_map(|one| type_in(one, name)) {
                return Some(found);
            }
        }
        None
    }

    /// The parameters of a function, or the start of the header of a `for` loop.
    fn declarations_in_head(self) -> Vec<Code<'a>> {
        if !self.is_loop() {
            return self.parameters();
        }
        let header = self.head().skip(1).without_parentheses();
        Vec::from_iter(header.split(&[";", ":"]).first().copied())
    }

    /// Where the owner's class is not known, as in `pieces.get(i).square`, all classes that have
    /// such a field must agree on its type.
    fn type_of_field(self, owner: Code<'a>, field: Code<'a>) -> Option<JavaType<'a>> {
        let owner_class = if owner.is(&["this"]) {
            self.ancestors().find_map(Self::class_name)
        } else {
            self.declared_type(owner).map(|found| found.element.word(0))
        };
        let mut candidates = Vec::new();
        for class in self.outline.statements() {
            let Some(class_name) = class.class_name() else { continue };
            let members = simple_heads(class.children());
            let Some(found) = members.into_iter().find_map(|one| type_in(one, field)) else {
                continue;
            };
            if Some(class_name) == owner_class {
                return Some(found);
            }
            candidates.push(found);
        }
        let &first = candidates.first()?;
        candidates.iter().all(|&other| other == first).then_some(first)
    }
}

fn simple_heads<'a>(statements: impl Iterator<Item = Statement<'a>>) -> Vec<Code<'a>> {
    statements.filter(|statement| statement.is_simple()).map(Statement::head).collect()
}

/// Whether a type mentions the `T` of a `class Box<T>`, which means nothing outside that class.
fn has_type_parameter(element: Code) -> bool {
    let classes = element.outline.statements().filter_map(|statement| {
        let (_, _, rest) = statement.head().split_once(&["class"])?;
        Some(rest.take(type_length(rest)?).skip(1))
    });
    let parameters: Vec<_> = classes.flat_map(Code::names).collect();
    element.mentions_any(&parameters)
}

/// The type that a declaration such as `static int[] a = {1}, b[]` gives to one of its names.
fn type_in<'a>(declaration: Code<'a>, name: Code<'a>) -> Option<JavaType<'a>> {
    let modifiers = declaration.tokens().take_while(|token| token.is(&MODIFIERS)).count();
    let rest = declaration.skip(modifiers);
    let element = rest.take(type_length(rest)?);
    let rest = rest.skip(element.len());
    let shared_dimensions = leading_dimensions(rest);
    let declarators = rest.skip(2 * shared_dimensions).elements();
    // In `x = 1, y = 2`, no name follows what looks like a type.
    if !declarators.first()?.first().is_word() {
        return None;
    }
    let declarator = declarators.into_iter().find(|declarator| declarator.first() == name)?;
    let dimensions = shared_dimensions + leading_dimensions(declarator.skip(1));
    Some(JavaType { element, dimensions })
}

/// The number of tokens of the type that the code begins with, such as `java.util.List<int[]>`.
fn type_length(code: Code) -> Option<usize> {
    if !code.first().is_word() || code.first().is(&STATEMENT_KEYWORDS) {
        return None;
    }
    let mut length = 1;
    while code.word(length) == "." {
        length += 2;
    }
    if code.word(length) != "<" {
        return Some(length);
    }
    let mut depth = 0;
    for index in length..code.len() {
        match code.word(index) {
            "<" => depth += 1,
            ">" => depth -= 1,
            ">>" => depth -= 2,
            _ => {}
        }
        if depth <= 0 {
            return Some(index + 1);
        }
    }
    None
}

/// The number of `[]` that the code begins with.
fn leading_dimensions(code: Code) -> usize {
    code.parts().take_while(|part| part.inside("[").is_some_and(Code::is_empty)).count()
}

#[cfg(test)]
mod tests {
    use crate::outline::Outline;
    use crate::source::SourceLanguage;

    const PROGRAM: &str = "
        class Node { Node next; int square; boolean taken; }
        class Piece { Node square; private long marks[]; }
        class Box<T> { T content; }
        public class Main {
            static final int[] scores = {1, 2}, routes[] = {{1}, {2}};
            static java.util.Map<Integer, List<Node>>[] maps;
            static Box<Node> box;
            static char[] hidden;
            void other() { double[] elsewhere; }
            void search(Node[] nodes, final Piece piece) {
                { float[] closed; }
                short[] hidden = new short[4];
                var inferred = new int[4];
                for (byte[] row : rows) { PLACE = x; }
                String[] late;
            }
            static Piece[] pieces;
        }";

    fn type_of(place: &str) -> Option<String> {
        let text = PROGRAM.replace("PLACE", place);
        let outline = Outline::new(SourceLanguage::Java, &text).unwrap();
        let statement = outline.statements().find(|one| one.head().last().is(&["x"])).unwrap();
        let target = statement.assignments()[0].target;
        statement.java_type_of(target).map(|found| found.to_string())
    }

    #[test]
    fn a_place_has_the_type_that_its_declaration_gives() {
        for (place, expected) in [
            ("scores[i]", "int"),
            ("routes[i]", "int[]"),
            ("routes[i][scores[0]]", "int"),
            ("maps[i]", "java.util.Map<Integer, List<Node>>"),
            ("nodes[i]", "Node"),
            ("hidden[i]", "short"),
            ("row[i]", "byte"),
            ("pieces[i]", "Piece"),
            ("this.scores[i]", "int"),
            ("Main.scores[i]", "int"),
            ("nodes[i].next.square", "int"),
            ("piece.square", "Node"),
            ("pieces[i].marks[0]", "long"),
            ("all.get(i).taken", "boolean"),
        ] {
            assert_eq!(type_of(place).as_deref(), Some(expected), "{place}");
        }
    }

    #[test]
    fn a_type_that_is_not_spelt_out_is_not_guessed() {
        for place in [
            "unknown[i]",
            "elsewhere[i]",
            "closed[i]",
            "late[i]",
            "inferred[i]",
            "scores[i][j]",
            "box.content",
            "all.get(i).square",
        ] {
            assert_eq!(type_of(place), None, "{place}");
        }
    }
}
