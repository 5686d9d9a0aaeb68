//! A check's report in words. What to do comes first: the place, the cause, the input, the code.

use std::collections::HashSet;

use yut_check::locate::{Extent, Finding, Line};

use super::changes::missing;
use super::{CheckReport, Hint, not_steered};
use crate::diagnosis::{FlawReport, Told, may_have_more_bugs};
use crate::text::joined;
use crate::{Block, Document, Language, Report, Tone, Words, lines, tr};

impl Report for CheckReport {
    fn document(&self, language: Language) -> Document {
        let logic = self.logic();
        let mut blocks = self.habit_blocks(language);
        blocks.extend(match self.fitness {
            Some(fitness) => Some(Block::Headline(fitness.tone(), fitness.words(language))),
            None => logic.headline(language),
        });
        blocks.extend(self.findings(language));

        let example = logic.counterexample.as_ref();
        let mut facts = example.map_or(Vec::new(), |example| example.facts(language));
        facts.extend(self.known.facts(example.map(|example| &example.rolls[..]), language));
        blocks.extend((!facts.is_empty()).then_some(Block::Facts(facts)));
        blocks.extend(
            self.source.iter().flat_map(|source| lines::blocks(&self.lines, source, language)),
        );
        if self.hint > Hint::Input || logic.failure().is_none() {
            // An edit that mends it leaves nothing to explain.
            let is_mended = self.extent == Extent::Mended && !logic.scenes.is_empty();
            // Nor does a watched play need the little that one wrong answer shows.
            let is_only_watched = logic.watched.is_some()
                && logic.cause.is_none()
                && logic.causes(language).is_empty();
            let is_placed = logic.watched.is_some() || self.has_endless_loop();
            if !is_mended && !is_only_watched {
                blocks.extend(logic.notes(self.speed.allowance, is_placed, language));
            }
            if is_only_watched && self.extent != Extent::Mended {
                blocks.push(Block::Paragraph(may_have_more_bugs(language)));
            }
            let next_step = self.next_step.iter();
            let next_step = next_step.flat_map(|step| step.paragraphs(self.names_flags, language));
            blocks.extend(next_step.map(Block::Paragraph));
            blocks.extend(self.leads(language));
            blocks.extend(self.changes(language));
        }
        blocks.extend(self.speed.blocks(logic.verdict, language));
        blocks.extend(self.java_advice(language));
        blocks.extend(self.numbering(language));
        blocks.extend(self.next_steps(language).into_iter().map(Block::Aside));
        blocks.extend(self.boards(language));
        Document { language, title: self.file.clone(), blocks }
    }
}

impl CheckReport {
    /// In the form of which editors make a link.
    fn placed(&self, line: Option<&Line>, sentence: &str) -> String {
        line.map_or(sentence.into(), |line| format!("{}:{}: {sentence}", self.file, line.line))
    }

    fn habit_blocks(&self, language: Language) -> Vec<Block> {
        let verdict = self.verdict().words(language);
        let headline = tr!(
            language,
            "{verdict} on the judge, even if the logic is right",
            "이대로 제출하면 풀이가 맞아도 '{verdict}' 판정을 받습니다"
        );
        let habits = self.habits.iter().map(|habit| {
            let line = self.lines.iter().find(
                |line| matches!(&line.finding, Finding::Habit { habit: found } if found == habit),
            );
            Block::Finding(self.placed(line, &habit.words(language)), Vec::new())
        });
        let next = tr!(
            language,
            "Leaving that aside, yut checked the rest:",
            "위의 것은 고쳤다고 치고 나머지를 검사한 결과입니다."
        );
        let blocks = [Block::Headline(Tone::Bad, headline)]
            .into_iter()
            .chain(habits)
            .chain([Block::Paragraph(next)]);
        blocks.filter(|_| self.logic.is_some()).collect()
    }

    /// Each cause at its line, and then the lines that belong to no cause. The watched play leads
    /// if it has a line, as it is the one that was seen to happen.
    fn findings(&self, language: Language) -> Vec<Block> {
        let mut loose: Vec<_> = self
            .lines
            .iter()
            .filter(|line| line.flaws.is_empty() && !matches!(line.finding, Finding::Habit { .. }))
            .collect();
        let mut blocks = Vec::new();
        let mut advice_given = HashSet::new();
        let watched = self.logic().watched.as_ref();
        let causes = self.logic().causes(language).into_iter().enumerate();
        for (nth, Told { sentence, square, example, warning, advice, .. }) in causes {
            let mut own: Vec<_> =
                self.lines.iter().filter(|line| line.flaws.contains(&nth)).collect();
            // An edit that whole runs found is for all the mistakes together.
            own.extend(loose.extract_if(.., |line| line.is_edit()));
            // The watched play is the better example, as it is of the input that is shown.
            let own_play = watched.filter(|watched| watched.flaw == Some(nth));
            let (sentence, mut details) = match own_play {
                // A sentence about another move would not fit it.
                Some(watched) if square.is_some() && square != watched.to => {
                    (watched.sentence(language), watched.details(language))
                }
                Some(watched) => (sentence, watched.as_example(language)),
                None => (sentence, Vec::from_iter(example)),
            };
            details.extend(warning);
            details.extend(lines::sentences(&own, language));
            let has_edit = own.iter().any(|line| line.is_edit()) || self.extent == Extent::Mended;
            if !has_edit && advice_given.insert(advice.clone()) {
                details.push(advice);
            }
            let place = if own_play.is_some() && !own.is_empty() { 0 } else { nth };
            let sentence = self.placed(own.first().copied(), &sentence);
            blocks.insert(place, Block::Finding(sentence, details));
        }
        if let Some(watched) = watched.filter(|watched| watched.flaw.is_none()) {
            let mut details = watched.details(language);
            if self.extent != Extent::Mended {
                details.extend(watched.miscounted_steps(language));
            }
            details.extend(lines::sentences(&loose, language));
            let sentence = self.placed(loose.first().copied(), &watched.sentence(language));
            let place = if loose.is_empty() { blocks.len() } else { 0 };
            blocks.insert(place, Block::Finding(sentence, details));
            return blocks;
        }
        if let [first, details @ ..] = &lines::sentences(&loose, language)[..] {
            blocks.push(Block::Finding(self.placed(loose.first().copied(), first), details.into()));
        }
        blocks
    }

    fn has_endless_loop(&self) -> bool {
        self.lines.iter().any(|line| line.finding.never_ends())
    }

    /// The watched play stands open, and the pictures of the causes are folded beside it.
    fn boards(&self, language: Language) -> Vec<Block> {
        let logic = self.logic();
        let of_causes = logic.failure().map_or(Vec::new(), |failure| failure.boards(language));
        let Some(watched) = logic.watched.as_ref().and_then(|watched| watched.plays(language))
        else {
            return of_causes;
        };
        let title = tr!(language, "More boards", "게임판 더 보기");
        let more = Document { language, title: String::new(), blocks: of_causes };
        let mut blocks = vec![Block::Plays(watched.into())];
        if !more.blocks.is_empty() {
            blocks.push(Block::Fold(Tone::Plain, title, more));
        }
        blocks
    }

    fn leads(&self, language: Language) -> Vec<Block> {
        let lead =
            |flaw: &FlawReport| Block::Entry(flaw.sentence(language), vec![flaw.scene(language)]);
        let leads = &self.logic().unconfirmed_scenes;
        let opening = tr!(
            language,
            "yut also followed single plays through your program. No whole run ended in time to confirm what it saw, so this is a guess:",
            "yut이 말 순서를 하나씩 정해 이 코드를 따라가 보았습니다. 전체 실행이 제때 끝나지 않아 확인하지는 못했으므로, 다음은 짐작입니다."
        );
        [Block::Paragraph(opening)]
            .into_iter()
            .filter(|_| !leads.is_empty())
            .chain(leads.iter().map(lead))
            .collect()
    }

    /// What was mended since the last check, and what is new.
    fn changes(&self, language: Language) -> Option<Block> {
        if self.earlier.is_empty() {
            return None;
        }
        let now = self.causes();
        let mut facts = Vec::new();
        // A bug that has no known cause can hide an earlier cause, which is then not mended.
        if self.logic().is_understood() {
            for cause in missing(&self.earlier, &now) {
                facts.push((tr!(language, "fixed", "해결됨"), cause.words(language)));
            }
        }
        for cause in missing(&now, &self.earlier) {
            facts.push((tr!(language, "new", "새로 발견"), cause.words(language)));
        }
        (!facts.is_empty()).then_some(Block::Facts(facts))
    }

    /// How lines are counted in a program that is not one file as it stands.
    fn numbering(&self, language: Language) -> Option<Block> {
        let source = self
            .source
            .as_ref()
            .filter(|source| !self.lines.is_empty() && !source.is_whole_file())?;
        let begins = |(name, line): &(String, usize)| {
            tr!(language, "{name} begins at line {line}", "{name} 파일은 {line}번째 줄부터")
        };
        Some(Block::Aside(match joined(source.joined.iter().map(begins), ", ") {
            files if files.is_empty() => tr!(
                language,
                "Lines are counted through all the code cells.",
                "줄 번호는 코드 셀을 모두 이어서 센 것입니다."
            ),
            files => tr!(
                language,
                "Lines are counted through all its files: {files}.",
                "줄 번호는 파일을 모두 이어서 센 것입니다({files})."
            ),
        }))
    }

    fn java_advice(&self, language: Language) -> Option<Block> {
        let class = self.java_class.as_ref()?;
        let name = tr!(
            language,
            "The judge needs a class called Main.",
            "제출할 때는 클래스 이름이 Main이어야 합니다."
        );
        let package = tr!(
            language,
            "The judge takes no package line.",
            "제출할 때는 package 줄을 지워야 합니다."
        );
        let advice =
            [(class.rsplit('.').next() != Some("Main"), name), (class.contains('.'), package)];
        Some(Block::Paragraph(joined(
            advice.into_iter().filter_map(|(applies, words)| applies.then_some(words)),
            " ",
        )))
    }

    fn next_steps(&self, language: Language) -> Vec<String> {
        let logic = self.logic();
        let mut steps = Vec::new();
        // A run that gave no answer is its own finding.
        let rests_on_answers = logic.pass().is_some() || logic.failure().is_some();
        if let Some(reason) = self.not_steered
            && rests_on_answers
            && logic.watched.is_none()
        {
            steps.extend(not_steered::sentence(reason, language));
        }
        // A stack trace names a line whether or not yut has looked for one.
        let was_not_searched = matches!(self.extent, Extent::TooLarge | Extent::Unconfined);
        let has_place =
            self.lines.iter().any(|line| !matches!(line.finding, Finding::Habit { .. }));
        let is_cut_short = self.extent == Extent::OutOfTime;
        if !has_place || is_cut_short || was_not_searched {
            steps.extend(lines::extent(self.extent, language));
        }
        if logic.scenes.iter().any(FlawReport::is_of_design) && self.extent != Extent::Mended {
            steps.push(match self.names_flags {
                true => tr!(
                    language,
                    "yut problem --lesson shows how to give each square one id.",
                    "칸마다 번호를 하나씩 붙이는 방법은 yut problem --lesson에 있습니다."
                ),
                false => tr!(
                    language,
                    "The lesson under Problem on the site, or yut problem --lesson, shows how to give each square one id.",
                    "칸마다 번호를 하나씩 붙이는 방법은 사이트의 '문제' 탭이나 yut problem --lesson에 있습니다."
                ),
            });
        }
        if self.is_interrupted {
            steps.push(tr!(
                language,
                "The check was stopped early; this is what was known by then.",
                "검사를 도중에 멈췄습니다. 그때까지 알아낸 내용입니다."
            ));
        } else if self.names_flags {
            if !self.has_endless_loop() {
                steps.extend(logic.flag_hint(is_cut_short, language));
            }
            if logic.counterexample.is_some() {
                steps.extend(self.hint.next_flag(language));
            }
        }
        steps
    }
}
