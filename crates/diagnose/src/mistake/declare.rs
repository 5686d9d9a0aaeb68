//! The macro that turns one list of declarations into the enum `Mistake` and all its methods.
//!
//! | Key | Gives |
//! |---|---|
//! | `id`, `kind`, `rarity` | Its name in reports, what it is about, and how seldom it is made |
//! | `listed` or `members` | Whether this game has room for it; or, if it has fields, all that it has room for |
//! | `place` | The fields that say where a slip is, under their keys in JSON |
//! | `value` | The fields that say what stands there, which the answers may leave open |
//! | `typo` | The wrong number to look for in a source, if there is one |
//! | `edit` | What it does to the `draft` of a game, in each [pass](super::edit::Pass) that it needs |
//! | `topics` | The sorts of edit that may mend it |
//! | `symptom`, `advice`, `marks` | What the program does, what to look for, and what to draw |
//!
//! Only `place`, `value` and `typo` may be left out. The expressions can use the mistake's fields
//! and the names that open the list: `words` are shared [phrases](super::phrases), `at` names a
//! slip's square, and `exact` says whether its `value` is known.

macro_rules! mistakes {
    (
        |$game:ident, $board:ident, $draft:ident, $language:ident, $words:ident, $exact:ident, $at:ident|
        $(
            $(#[$doc:meta])+
            $name:ident $({ $($(#[$field_doc:meta])+ $field:ident: $type:ty,)+ })? => {
                id: $id:expr, kind: $kind:ident, rarity: $rarity:expr,
                $(listed: $listed:expr,)?
                $(members: $members:expr,)?
                $(place: { $($place_key:literal: $place:ident),+ },)?
                $(value: { $($value_key:literal: $value:ident),+ },)?
                $(typo: $typo:expr,)?
                edit: { $($pass:ident => $edit:expr),* $(,)? },
                topics: [$($topic:ident),*],
                symptom: $symptom:expr,
                advice: $advice:expr,
                marks: $marks:expr,
            }
        )+
    ) => {
        /// Something false that a program believes about the game.
        ///
        /// A *misread rule* concerns the whole game. A *slip* is one wrong entry of a
        /// hand-typed table, and comes in families with members for every square. A
        /// *style* of search is harmless alone, but decides what some mistakes do.
        ///
        /// A `route` is the blue square where a shortcut begins, or start for the ring.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Mistake {
            $($(#[$doc])+ $name $({ $($(#[$field_doc])+ $field: $type,)+ })?,)+
        }

        #[expect(unused_variables, reason = "every expression is given every field")]
        impl Mistake {
            /// The name of the rule or family, such as `finish-blocks`.
            pub fn id(self) -> &'static str {
                match self { $($name $({ $($field),+ })? => $id,)+ }
            }

            /// What it is about.
            pub fn kind(self) -> Kind {
                match self { $($name { .. } => Kind::$kind,)+ }
            }

            pub(crate) fn rarity(self, $board: &Board) -> rarity::Bits {
                match self { $($name $({ $($field),+ })? => $rarity,)+ }
            }

            /// The mistakes that a game has room for, in the order of their declarations.
            pub(crate) fn listed($game: &Game) -> Vec<Self> {
                let $board = $game.board();
                let mut all = Vec::new();
                $(
                    $(if $listed { all.push($name); })?
                    $(all.extend($members);)?
                )+
                all
            }

            /// Calls `visit` with the role and the JSON key of each field, those of `place` first.
            #[inline]
            pub(super) fn visit<'a>(&'a mut self, mut visit: impl FnMut(Role, &'static str, Field<'a>)) {
                match self {
                    $($name $({ $($field),+ })? => {
                        $($(visit(Role::Place, $place_key, $place.into());)+)?
                        $($(visit(Role::Value, $value_key, $value.into());)+)?
                    })+
                }
            }

            pub(super) fn edit(self, pass: Pass, $draft: &mut Draft) {
                match self {
                    $($name $({ $($field),+ })? => {
                        $(if pass == Pass::$pass { $edit })*
                    })+
                }
            }

            #[doc(hidden)]
            pub fn typo(self, $board: &Board) -> Option<Typo> {
                match self { $($name $({ $($field),+ })? => None $(.or($typo))?,)+ }
            }

            #[doc(hidden)]
            pub fn topics(self) -> &'static [Topic] {
                match self { $($name { .. } => &[$(Topic::$topic),*],)+ }
            }

            /// What the program does, with no full stop. In English it continues "Your program".
            #[doc(hidden)]
            pub fn symptom(self, $language: Language, $board: &Board, $exact: bool) -> String {
                let $words = Phrases { language: $language, board: $board };
                let $at = self.square().map(|square| $words.name(square)).unwrap_or_default();
                match self { $($name $({ $($field),+ })? => $symptom,)+ }
            }

            #[doc(hidden)]
            pub fn advice(self, $language: Language, $board: &Board) -> String {
                let $words = Phrases { language: $language, board: $board };
                let $at = self.square().map(|square| $words.name(square)).unwrap_or_default();
                match self { $($name $({ $($field),+ })? => $advice,)+ }
            }

            /// What to draw on the board. Each note says what is right.
            #[doc(hidden)]
            pub fn marks(self, $language: Language, $game: &Game, $exact: bool) -> Vec<Mark> {
                let $board = $game.board();
                let $words = Phrases { language: $language, board: $board };
                match self { $($name $({ $($field),+ })? => $marks,)+ }
            }
        }
    };
}

pub(super) use mistakes;
