//! Finds what a Java file must be called, and which of its classes to run.

use crate::outline::tokens::{TokenKind, tokens};
use crate::source::SourceLanguage;

#[derive(Debug, PartialEq, Eq)]
pub struct JavaNames {
    pub file: String,
    /// With its package.
    pub class: String,
}

impl JavaNames {
    pub fn of(source: &str) -> Self {
        let tokens = tokens(SourceLanguage::Java, source);
        let words: Vec<_> = tokens.iter().map(|token| token.text).collect();
        let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
        let (mut depth, mut class, mut is_public) = (0, "Main", false);
        for at in 0..words.len() {
            match words[at..] {
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                ["void", "main", "(", ..] => mains.push(class),
                _ if depth != 0 => {}
                ["package", ref rest @ ..] => {
                    let name = rest.iter().copied().take_while(|&word| word != ";");
                    package = name.chain(["."]).collect();
                }
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if tokens[at + 1].kind == TokenKind::Word =>
                {
                    class = name;
                    public = public.or(std::mem::take(&mut is_public).then_some(name));
                }
                _ => {}
            }
        }
        let likeliest = |&name: &&str| (name != "Main", Some(name) != public);
        let class = mains.into_iter().min_by_key(likeliest).or(public).unwrap_or(class);
        Self { file: format!("{}.java", public.unwrap_or("Main")), class: package + class }
    }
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
