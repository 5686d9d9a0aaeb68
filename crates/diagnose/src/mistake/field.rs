//! The fields of a mistake, whatever its family.

use yut_game::{Board, Square};

use super::{Column, Mistake};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It says where in a program the mistake is.
    Place,
    /// It says what the program has there.
    Value,
}

pub enum Field<'a> {
    Square(&'a mut Square),
    MaybeSquare(&'a mut Option<Square>),
    Score(&'a mut u32),
    Roll(&'a mut u8),
    IsBlue(&'a mut bool),
    Column(&'a mut Column),
}

macro_rules! field_from {
    ($($variant:ident($type:ty)),+) => {$(
        impl<'a> From<&'a mut $type> for Field<'a> {
            fn from(field: &'a mut $type) -> Self {
                Self::$variant(field)
            }
        }
    )+};
}
field_from! {
    Square(Square), MaybeSquare(Option<Square>), Score(u32), Roll(u8), IsBlue(bool), Column(Column)
}

impl Field<'_> {
    /// Sets it to a fixed value, so that it no longer tells two mistakes apart.
    fn clear(self) {
        match self {
            Self::Square(square) => *square = Square::START,
            Self::MaybeSquare(square) => *square = None,
            Self::Score(score) => *score = 0,
            Self::Roll(roll) => *roll = 0,
            Self::IsBlue(is_blue) => *is_blue = false,
            Self::Column(column) => *column = Column::Both,
        }
    }

    fn value(self, board: &Board) -> Value<'_> {
        match self {
            Self::Square(square) => Value::Name(Some(board.name(*square))),
            Self::MaybeSquare(square) => Value::Name(square.map(|square| board.name(square))),
            Self::Score(score) => Value::Number(*score),
            Self::Roll(roll) => Value::Number((*roll).into()),
            Self::IsBlue(is_blue) => Value::Name(Some(if *is_blue { "blue" } else { "red" })),
            Self::Column(column) => Value::Name(Some(column.id())),
        }
    }
}

/// A field, as reports give it.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Value<'a> {
    Name(Option<&'a str>),
    Number(u32),
}

impl Mistake {
    /// The square of a slip, or `None` for a misread rule.
    pub fn square(mut self) -> Option<Square> {
        let mut first = None;
        self.visit(|_, _, field| {
            if let Field::Square(square) = field {
                first.get_or_insert(*square);
            }
        });
        first
    }

    /// The wrong number, if it has one, to be changed.
    pub(crate) fn score_mut(&mut self) -> Option<&mut u32> {
        let mut found = None;
        self.visit(|_, _, field| {
            if let Field::Score(score) = field {
                found = Some(score);
            }
        });
        found
    }

    /// The mistake with its wrong value cleared. Mistakes that send a reader to the same place in
    /// the code give equal results.
    pub(crate) fn place(mut self) -> Self {
        self.visit(|role, _, field| {
            if role == Role::Value {
                field.clear();
            }
        });
        self
    }

    /// Its fields under their keys. Without `exact`, it gives only those that say where it is.
    #[doc(hidden)]
    pub fn fields(mut self, board: &Board, exact: bool) -> Vec<(&'static str, Value<'_>)> {
        let mut fields = Vec::new();
        self.visit(|role, key, field| {
            if exact || role == Role::Place {
                fields.push((key, field.value(board)));
            }
        });
        fields
    }
}
