//! Headers that stand in for those that a C or C++ compiler lacks. Each is a path and its text.

use crate::outline::mentions::mentioned_names;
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

/// The macros by which a source asks which system or compiler it is on.
const SYSTEM_MACROS: [&str; 4] = ["_WIN", "_MSC_VER", "__MINGW", "__linux"];

/// The things from Visual Studio that a source names, outside its comments.
pub fn used_by(source: &Source) -> Vec<&'static str> {
    if !source.language.is_c_or_cpp() {
        return Vec::new();
    }
    mentioned_names(source, &NAMES)
}

/// Whether the source would use such a thing on the judge too, as it does not ask where it is.
pub fn is_always_used_by(source: &Source) -> bool {
    let asks_for_system = SYSTEM_MACROS.iter().any(|name| source.text.contains(name));
    !asks_for_system && !used_by(source).is_empty()
}
