//! What an expression is: a literal, a subscript, a member, a call or a term.

use super::Code;

const MEMBER_OPERATORS: [&str; 2] = [".", "->"];

/// A call such as `path.append(x)`.
pub struct MethodCall<'a> {
    pub receiver: Code<'a>,
    pub method: Code<'a>,
    /// The arguments with their parentheses.
    pub arguments: Code<'a>,
}

/// Literals.
impl<'a> Code<'a> {
    /// Its value, if it is a whole number and nothing else.
    pub fn number(self) -> Option<i64> {
        self.text().parse::<i32>().ok().map(i64::from)
    }

    /// Its tokens that are whole numbers.
    pub fn number_literals(self) -> impl Iterator<Item = Self> + Clone {
        self.tokens().filter(|token| token.number().is_some())
    }

    /// The values of its tokens that are whole numbers.
    pub fn numbers(self) -> impl Iterator<Item = i64> {
        self.tokens().filter_map(Self::number)
    }

    pub fn is_true(self) -> bool {
        self.is(&["true", "True", "1"])
    }

    pub fn is_false(self) -> bool {
        self.is(&["false", "False", "0"])
    }

    pub fn is_null(self) -> bool {
        self.is(&["None", "null", "NULL", "nullptr"])
    }

    /// Whether it has the word for true or for false.
    pub fn has_boolean(self) -> bool {
        self.has(&["true", "false", "True", "False"])
    }
}

/// Subscripts and members.
impl<'a> Code<'a> {
    /// Whether it is more than one token, as an entry or a field is and a variable is not.
    pub fn is_compound(self) -> bool {
        self.len() > 1
    }

    /// Whether it is a variable, an entry or a field, with no call, slice or arithmetic in it.
    pub fn is_place(self) -> bool {
        self.first().is_name() && !self.has(&["(", ":", "+", "-", "*"])
    }

    /// Whether a subscript follows it.
    pub fn is_subscripted(self) -> bool {
        self.next().is(&["["])
    }

    /// Whether a member follows it.
    pub fn is_followed_by_member(self) -> bool {
        self.next().is(&MEMBER_OPERATORS)
    }

    /// Whether it is the member of what comes before it.
    pub fn is_member(self) -> bool {
        self.previous().is(&MEMBER_OPERATORS)
    }

    /// Whether the program anywhere takes an entry or a field of it, so that it is no number.
    pub fn has_parts(self) -> bool {
        let program = self.outline.root().whole();
        let starts = (0..program.len()).filter(|&start| program.word(start) == self.word(0));
        starts
            .map(|start| program.skip(start).take(self.len()))
            .any(|other| other == self && (other.is_subscripted() || other.is_followed_by_member()))
    }

    /// For the `i` of `a[i]` or of `a[i + 1]`, the token `a`.
    pub fn indexed_array(self) -> Option<Self> {
        self.previous().is(&["["]).then(|| self.previous().previous())
    }

    /// Whether it is an entry of `array`, or a part of such an entry.
    pub fn is_entry_of(self, array: Self) -> bool {
        self.word(array.len()) == "[" && self.take(array.len()) == array
    }

    /// What follows the `a[` of `a[i].square`, if it begins with an entry and takes no slice.
    pub fn entry_path(self) -> Option<Self> {
        (self.word(1) == "[" && !self.has(&[":"])).then(|| self.skip(2))
    }

    /// The `i` of `a[i]`, if it ends with a subscript.
    pub fn last_index(self) -> Option<Self> {
        self.parts().last()?.inside("[")
    }

    /// The `a` of `a.score`, if it ends with a member.
    pub fn owner(self) -> Option<Self> {
        let member = self.parts().last()?;
        member.is_member().then(|| self.take(self.len().saturating_sub(2)))
    }
}

/// Calls.
impl<'a> Code<'a> {
    /// Whether a list of arguments follows it.
    pub fn is_called(self) -> bool {
        self.next().is(&["("])
    }

    /// The arguments that follow it, if it is called.
    pub fn passed_arguments(self) -> Option<Vec<Self>> {
        Some(self.next_part().inside("(")?.elements())
    }

    /// The `f` of an expression that begins with `f(...)`.
    pub fn leading_callee(self) -> Option<Self> {
        (self.word(1) == "(").then(|| self.first())
    }

    /// Its parts, if it is one call of a method and has no other `.` outside brackets.
    pub fn method_call(self) -> Option<MethodCall<'a>> {
        let (receiver, _, call) = self.split_once(&["."])?;
        let arguments = call.skip(1);
        arguments.inside("(")?;
        Some(MethodCall { receiver, method: call.first(), arguments })
    }

    /// Whether it has a call, or any other parentheses.
    pub fn has_parentheses(self) -> bool {
        self.has(&["("])
    }
}

/// Arithmetic.
impl Code<'_> {
    /// The number of `+` signs in it.
    pub fn additions(self) -> usize {
        self.tokens().filter(|token| token.is(&["+"])).count()
    }

    pub fn follows_plus(self) -> bool {
        self.previous().is(&["+"])
    }

    pub fn follows_minus(self) -> bool {
        self.previous().is(&["-"])
    }

    pub fn follows_sign(self) -> bool {
        self.follows_plus() || self.follows_minus()
    }

    /// Whether it is added to a computed value or subtracted from one, as the 1 of `f(x) - 1` is.
    pub fn is_offset(self) -> bool {
        let before_sign = self.previous().previous();
        self.follows_sign() && (before_sign.is_name() || before_sign.is(&[")", "]"]))
    }

    /// Whether it stands on either side of a `*`.
    pub fn is_factor(self) -> bool {
        self.previous().is(&["*"]) || self.next().is(&["*"])
    }

    /// Whether it is the 1 of `1 << square`.
    pub fn is_shifted_one(self) -> bool {
        self.is(&["1"]) && self.next().is(&["<<"]) && self.next().next().is_name()
    }

    /// Whether an operator follows it that reads or changes its bits.
    pub fn is_used_as_mask(self) -> bool {
        self.next().is(&["&", "|", "^", "&=", "|=", "^=", ">>"])
    }
}
