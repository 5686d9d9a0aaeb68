//! The statement for problemtools, which sets it with LuaLaTeX and with plasTeX, and adds the samples.

use super::{Section, Statement};

/// The picture's file, beside the statement.
pub(crate) const PICTURE: &str = "board.pdf";

/// problemtools' own fonts have no Hangul, and a statement has no preamble to load `kotex` in.
const HANGUL: &str = r"\ifplastex\else
\begingroup
\def\yutfont{}
\foreach \yutname in {Noto Sans CJK KR, NanumGothic, UnDotum, Malgun Gothic, Apple SD Gothic Neo} {
  \IfFontExistsTF{\yutname:mode=harf}{\xdef\yutfont{\yutname}\breakforeach}{}
}
\ifx\yutfont\empty
  \fbox{Korean letters are missing here. Install the font Noto Sans CJK KR.}
\else
  \setmainfont{\yutfont}[Renderer=HarfBuzz]
  \setsansfont{\yutfont}[Renderer=HarfBuzz]
  \normalfont\sloppy
\fi
\fi
";

pub(crate) fn source(words: &Statement) -> String {
    let item = |rule: &String| format!("\\item {}\n", escaped(rule));
    let row = |cells: &[String; 5]| {
        format!("{} \\\\\n", cells.each_ref().map(|cell| escaped(cell)).join(" & "))
    };
    let body = [
        format!("\\problemname{{{}}}\n", words.title),
        format!("{}\n", escaped(&words.story)),
        format!(
            "\\begin{{itemize}}\n{}\\end{{itemize}}\n",
            words.rules.iter().map(item).collect::<String>()
        ),
        format!("{}\n", escaped(&words.question)),
        section(&words.board),
        format!(
            "\\begin{{center}}\n\\includegraphics[width=0.7\\textwidth]{{{PICTURE}}}\n\\end{{center}}\n"
        ),
        format!(
            "\\begin{{longtable}}{{|r|l|r|r|r|}}\n\\hline\n{}\\hline\n\\endhead\n{}\\hline\n\\end{{longtable}}\n",
            row(&words.squares[0]),
            words.squares[1..].iter().map(row).collect::<String>()
        ),
        section(&words.input),
        section(&words.output),
        section(&words.note),
        // In a language that problemtools does not know, its HTML has no headings over the samples.
        format!(
            "\\ifplastex\\gdef\\sampleinputname{{{0} {1}}}\\gdef\\sampleoutputname{{{0} {2}}}\\fi\n",
            words.sample, words.input.heading, words.output.heading
        ),
    ]
    .join("\n");
    match body.is_ascii() {
        true => body,
        false => format!("{HANGUL}\n{body}\n\\ifplastex\\else\\endgroup\\fi\n"),
    }
}

fn section(section: &Section) -> String {
    format!("\\section*{{{}}}\n\n{}\n", section.heading, escaped(&section.text))
}

fn escaped(text: &str) -> String {
    let escape = |letter| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
