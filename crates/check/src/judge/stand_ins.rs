//! Headers that stand in for those that a C or C++ compiler lacks. Each is a path and its text.

use crate::outline::tokens::tokens;
use crate::source::Source;

/// The judge has this one and libc++ does not, so a machine searches it after the system's headers.
pub const LIBSTDCXX: (&str, &str) = ("bits/stdc++.h", include_str!("stand_ins/stdc++.h"));

/// The header to include before the source, with `-include`.
pub const PRELUDE: &str = "yut-prelude.h";

/// What Visual Studio has and the judge does not. A machine searches these first.
pub const VISUAL_STUDIO: [(&str, &str); 3] = [
    ("pch.h", "#include <stdio.h>\n"),
    ("stdafx.h", "#include <stdio.h>\n"),
    (PRELUDE, include_str!("stand_ins/prelude.h")),
];

/// On Windows any compiler has the `_s` functions. Included before the source, this takes them away.
pub const WITHOUT_VISUAL_STUDIO: (&str, &str) = ("yut-judge.h", include_str!("stand_ins/judge.h"));

/// The names by which a source asks for [`VISUAL_STUDIO`].
const NAMES: [&str; 7] =
    ["pch.h", "stdafx.h", "scanf_s", "fscanf_s", "printf_s", "fopen_s", "freopen_s"];

/// The things from Visual Studio that a source names, outside its comments.
pub fn used_by(source: &Source) -> Vec<&'static str> {
    let is_c = source.language.is_c_or_cpp();
    let tokens = tokens(source.language, &source.text);
    let words: Vec<_> = tokens.iter().map(|token| token.unquoted().unwrap_or(token.text)).collect();
    let is_used = |name: &&str| {
        words.contains(name) || words.windows(3).any(|dotted| dotted.concat() == *name)
    };
    NAMES.into_iter().filter(|name| is_c && is_used(name)).collect()
}

/// Whether it would use such a thing on the judge too, as it does not ask which system it is on.
pub fn is_always_used_by(source: &Source) -> bool {
    !used_by(source).is_empty()
        && !["_WIN", "_MSC_VER", "__MINGW", "__linux"].iter().any(|test| source.text.contains(test))
}
