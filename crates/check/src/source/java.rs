//! Finds what a Java file must be called, and which of its classes to run.

use crate::outline::JavaClasses;

/// The class that the judge runs.
const MAIN: &str = "Main";

#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    pub file: String,
    /// The class to run, with its package.
    pub class: String,
}

impl JavaNames {
    pub fn of(source: &str) -> Self {
        let classes = JavaClasses::of(source);
        let file = format!("{}.java", classes.first_public.unwrap_or(MAIN));
        let class = class_to_run(&classes);
        let class = match &classes.package {
            Some(package) => format!("{package}.{class}"),
            None => class.into(),
        };
        Self { file, class }
    }
}

/// Of the classes with a `main`, the judge's is preferred, then the public one, then the first.
fn class_to_run<'a>(classes: &JavaClasses<'a>) -> &'a str {
    let runnable: Vec<_> = classes.with_main.iter().map(|class| class.unwrap_or(MAIN)).collect();
    if runnable.contains(&MAIN) {
        return MAIN;
    }
    if let Some(public) = classes.first_public
        && runnable.contains(&public)
    {
        return public;
    }
    runnable.first().copied().or(classes.first_public).or(classes.last).unwrap_or(MAIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_name_and_the_class_to_run() {
        let main = "public static void main(String[] a) {}";
        for (text, file, class) in [
            (format!("public class Main {{ {main} }}"), "Main.java", "Main"),
            (format!("package a . b; public final class 윷 {{ {main} }}"), "윷.java", "a.b.윷"),
            (format!("class Node {{}} class Go {{ class In {{}} {main} }}"), "Main.java", "Go"),
            (format!("public class A {{ char c = '{{'; }} class B {{ {main} }}"), "A.java", "B"),
            (
                format!(
                    "// public class X\n/* package y; */ class A {{ String s = \"\\\"}}\"; {main} }}"
                ),
                "Main.java",
                "A",
            ),
            ("class \"".into(), "Main.java", "Main"),
        ] {
            assert_eq!(JavaNames::of(&text), JavaNames { file: file.into(), class: class.into() });
        }
    }
}
