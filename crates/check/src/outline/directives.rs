//! Statements that speak to the compiler: includes, imports and macros.

use super::Statement;

impl<'a> Statement<'a> {
    /// The word after the `#` of a preprocessor line.
    fn directive(self) -> Option<&'a str> {
        (self.head().word(0) == "#").then(|| self.head().word(1))
    }

    pub fn is_include(self) -> bool {
        self.directive() == Some("include")
    }

    pub fn is_import(self) -> bool {
        self.head().word(0) == "import" || self.directive() == Some("import")
    }

    pub fn is_package(self) -> bool {
        self.head().word(0) == "package"
    }

    /// Whether it is Python's `global` or `nonlocal`, which must come before any use of its names.
    pub fn is_global_declaration(self) -> bool {
        matches!(self.head().word(0), "global" | "nonlocal")
    }

    /// The name that a `#define` defines.
    pub fn defined_macro(self) -> Option<&'a str> {
        (self.directive() == Some("define")).then(|| self.head().word(2))
    }

    /// Whether it is an include, or a directive that leaves the meaning of later includes alone.
    pub(crate) fn may_open(self) -> bool {
        // Macros such as `_CRT_SECURE_NO_WARNINGS` speak only to Microsoft's library.
        matches!(self.directive(), Some("include" | "pragma"))
            || self.defined_macro().is_some_and(|name| name.starts_with("_CRT"))
    }
}
