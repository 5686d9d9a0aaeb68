//! The faulty lines, as people read them.

mod finding;

use yut_check::locate::{self, Extent, Finding, Line};
use yut_check::source::Source;
use yut_input::plain_ends;

pub(crate) use finding::sentences;

use super::{Block, Change, CodeLine, Language};
use crate::{count, tr};

/// Lines shown on each side of the one that matters.
const CONTEXT: usize = 1;

/// The edit as a difference, and each other line in its context.
pub fn blocks(lines: &[Line], source: &Source, language: Language) -> Vec<Block> {
    let (text, mut blocks) = (plain_ends(&source.text), Vec::new());
    if let Some((change, proof)) = lines.iter().find_map(|line| proof(&line.finding, language)) {
        blocks.extend([
            Block::Code(difference(&text, &plain_ends(&change.edited))),
            Block::Paragraph(proof),
        ]);
    }
    // With the whole mend in view, other code would only distract.
    if lines.iter().any(|line| matches!(line.finding, Finding::Edit { .. })) {
        return blocks;
    }
    let marked = lines.iter().filter(|line| {
        matches!(
            line.finding,
            Finding::Place { .. }
                | Finding::Crash { .. }
                | Finding::Hang { .. }
                | Finding::Sanitizer { .. }
        )
    });
    let marked: Vec<_> = marked.map(|line| line.line).collect();
    blocks.extend((!marked.is_empty()).then(|| Block::Code(around(&text, &marked))));
    blocks
}

/// How far a search went that found no edit with which the program passes.
pub fn extent(extent: Extent, language: Language) -> Option<String> {
    Some(match extent {
        Extent::NotAsked | Extent::Mended => return None,
        Extent::TooLarge => tr!(
            language,
            "No edit was tried: the program is too long, or nests too deeply.",
            "코드가 너무 길거나 중첩이 너무 깊어서 고쳐 보지 않았습니다."
        ),
        Extent::Unconfined => tr!(
            language,
            "yut did not look for the faulty line: your program could write, delete or start something, and this system cannot stop it. Remove that code to get the line.",
            "이 코드는 파일을 쓰거나 지우거나 다른 프로그램을 실행할 수 있는데 이 시스템에서는 그것을 막을 수 없어서, yut이 틀린 줄을 찾지 않았습니다. 그 부분을 지우면 찾아 드립니다."
        ),
        Extent::OutOfTime => tr!(
            language,
            "Time ran out while yut was still looking for an edit that fixes your program.",
            "yut이 이 코드를 고칠 방법을 찾던 중에 시간이 다 됐습니다."
        ),
        Extent::Exhausted => tr!(
            language,
            "yut found no small edit that fixes your program.",
            "yut이 고칠 줄을 자동으로 찾지는 못했습니다."
        ),
    })
}

/// An edit, and what the runs showed of it.
fn proof(finding: &Finding, language: Language) -> Option<(&locate::Change, String)> {
    match finding {
        Finding::Edit { change, passed, .. } => {
            let words = tr!(
                language,
                "With this edit, your program passed {}.",
                "이렇게 고친 코드는 입력 {}를 통과했습니다.",
                count!(language, *passed, "input", "개")
            );
            Some((change, words))
        }
        Finding::Partial { change, .. } => {
            let words = tr!(
                language,
                "This edit does not fix everything. Make it, fix any other bug that is named above, and check again.",
                "이것만 고쳐서는 통과하지 못합니다. 위에 나온 다른 버그가 있으면 함께 고치고 다시 검사하세요."
            );
            Some((change, words))
        }
        _ => None,
    }
}

fn around(text: &str, marked: &[usize]) -> Vec<CodeLine> {
    let near = (1..)
        .zip(text.lines())
        .filter(|(number, _)| marked.iter().any(|line| line.abs_diff(*number) <= CONTEXT));
    let line = |&(number, text): &(usize, &str)| {
        let change = if marked.contains(&number) { Change::Marked } else { Change::Context };
        CodeLine { number: Some(number), change, text: text.into(), differs: None }
    };
    let near: Vec<_> = near.collect();
    let runs = near
        .chunk_by(|one, next| one.0 + 1 == next.0)
        .map(|run| run.iter().map(line).collect::<Vec<_>>());
    runs.collect::<Vec<_>>().join(&gap())
}

fn gap() -> CodeLine {
    CodeLine { number: None, change: Change::Context, text: "...".into(), differs: None }
}

fn difference(old: &str, new: &str) -> Vec<CodeLine> {
    let patch = diffy::DiffOptions::new().set_context_len(CONTEXT).create_patch(old, new);
    let hunk = |hunk: &diffy::Hunk<str>| -> Vec<_> {
        let mut numbers = hunk.old_range().start()..;
        let line = |line: &diffy::Line<str>| {
            let (number, change, text) = match line {
                diffy::Line::Context(text) => (numbers.next(), Change::Context, text),
                diffy::Line::Delete(text) => (numbers.next(), Change::Removed, text),
                diffy::Line::Insert(text) => (None, Change::Added, text),
            };
            CodeLine { number, change, text: text.trim_end_matches('\n').into(), differs: None }
        };
        let mut lines: Vec<_> = hunk.lines().iter().map(line).collect();
        let is_context = |line: &CodeLine| line.change == Change::Context;
        lines
            .chunk_by_mut(|one, other| is_context(one) == is_context(other))
            .for_each(mark_difference);
        lines
    };
    patch.hunks().iter().map(hunk).collect::<Vec<_>>().join(&gap())
}

/// Where one line replaces one, that is the whole words between what they begin and end with.
fn mark_difference(lines: &mut [CodeLine]) {
    let [
        old @ CodeLine { change: Change::Removed, .. },
        new @ CodeLine { change: Change::Added, .. },
    ] = lines
    else {
        return;
    };
    let shared = |one: &mut dyn Iterator<Item = char>, other: &mut dyn Iterator<Item = char>| {
        let same: String =
            one.zip(other).take_while(|(one, other)| one == other).map(|pair| pair.0).collect();
        same.trim_end_matches(char::is_alphanumeric).len()
    };
    let start = shared(&mut old.text.chars(), &mut new.text.chars());
    let rest = shared(&mut old.text[start..].chars().rev(), &mut new.text[start..].chars().rev());
    for line in [old, new] {
        line.differs = Some(start..line.text.len() - rest);
    }
}
