//! Puts an output of release 31dbaf2 in today's format.
//!
//! Such an output does not say what was asked. Its first round always asked the same, which is
//! frozen here, as is the way in which that release listed the sites and the `if`s of a source.
//! None of this may follow a change elsewhere.
//!
//! Its second round asked whatever that release's whole diagnosis made of the first. The answers
//! that confirmed a cause can be recognised. Nobody can tell any more which scenes and which
//! mutants were played, so that round is offered again.

use yut_diagnose::Catalogue;
use yut_diagnose::survey::{PIECES, Survey};

use super::asked::{Asked, FORMAT, fingerprint, read_rolls};
use super::record::printed_run;
use crate::judge::{Run, Workarounds};
use crate::outline::{Code, Form, Outline, Statement};

const INPUTS: &str = "\
    1234123412 1111111111 5123455324 5555555555 3324411123 2334213311 3544545342 5455424233 \
    3442144444 4121223232 4555433535 5235545534 1155433442 5555534341 4555334352 5555255215 \
    3552143121 5353215152 1115223112 3214111112 5153215555 5445555554 2555544443 3533543554 \
    2225222453 4242524131 1312541124 4535133235 3344151345 4331443343 1551212152 4434542433 \
    2211124222 2311331343 1454125131 4354333355 3311342535 4524435341 5145454545 1134121222 \
    3444414551 3333331242 5345331354 4343111132 4544112254 4242341321 5455535244 2531531455 \
    2322221311 1413111111 4324422111 5553535555 1142221243 4541111113 5255354355 1114111154 \
    5551422321 5155252445 2535323135 1444123111 5554542535 4544243215 5444443121 4553554434 \
    4422454354 4455535555 3541552235 2455531545 5412214322 5123545115 4511154553 1243553542 \
    3452143212 4422445151 5544554455 2554532334 4155331545 4542425532 2425533553 1442255414 \
    1553132325 5232241111 5111555333 3434315435 4543335533 5233555131 1433154214 5152112315 \
    4255531444 4454441231 3454421253 3315555554 4422555452 4135554144 4334424133 4511521412 \
    4244323314 5444244324 4454254235 5414214231 4544454443 4553135434 4543431432 4554124345 \
    4554123355 4511355225 4432245514 4154255434 3224454551 2553333334 5443152153 5544554554 \
    4424412244 5425222515 5143441524 5355545144 4455323444 5515534421 4533314342 4445151325 \
    4221535544 3544531445 4524342512 3335535553 2333423214 5115123132 5555125322 5552425422 \
    5552555511 5453131254 5544225134 5552213154 5453221254 5352233134 5355225125 4553112452 \
    4553322355 4552324535 4552145554 4551455242 4551444255 4551355554 4533333424 4533314121 \
    4511453335 4443355553 4433145515 4442155424 4432155434 4522235555 4424255243 4424251243 \
    4422334423 4335411241 4425212241";
const PLAIN: &str = "0..6";
const ILLEGAL: &str = "6..9";
const TRIAL_PLAYS: usize = 9;
/// The scenes were drawn with random `usize`s, so the site, which has 32 bits, played others.
const SCENES: &str = if cfg!(target_pointer_width = "32") { "817..1632" } else { "9..817" };
/// The lines of the file before the program's first, apart from its imports.
const OPENING_LINES: usize = 158;
/// So many loops in a nest were taken to be one for each turn.
const NESTED_LOOPS: usize = 9;

/// What the output begins with, if it is of that release.
pub fn id(output: &str) -> Option<&str> {
    output.strip_prefix("id ")?.lines().next()
}

/// `outline` is that of `source`, whatever its line ends. `None` if the output cannot be of it.
pub fn first_round(source: &str, outline: &Outline, output: &str) -> Option<String> {
    let tests = outline.statements().filter(|one| one.form() == Form::If);
    let asked = Asked {
        format: FORMAT,
        source: fingerprint(source),
        round: 1,
        inputs: INPUTS.split(' ').map(String::from).collect(),
        plain: PLAIN.into(),
        illegal: ILLEGAL.into(),
        scenes: SCENES.into(),
        tests: tests.map(|test| test.head().span().start).collect(),
        ..Asked::default()
    };
    let mut lines = vec![serde_json::to_string(&asked).ok()?];
    let mut forcing = String::new();
    for line in output.split('\n').skip(1) {
        if let Some(index) = line.strip_prefix("hold ") {
            forcing.clone_from(forcings(outline).get(index.parse::<usize>().ok()?)?);
            lines.push(format!("hold {forcing}"));
        } else if let Some(signs) = line.strip_prefix("played ") {
            let (trial, scenes) = signs.split_at_checked(TRIAL_PLAYS).unwrap_or((signs, ""));
            lines.extend([format!("tried {forcing} {trial}"), format!("played {scenes}")]);
        } else if let Some(crash) = line.strip_prefix("crash ") {
            let (line, words) = crash.split_once(' ')?;
            let line = line.parse::<usize>().ok()?.saturating_sub(opening_lines(outline));
            lines.push(format!("crash {line} {words}"));
        } else {
            lines.push(line.into());
        }
    }
    Some(lines.join("\n"))
}

/// The runs of a second round, which does not tell their inputs.
pub fn second_runs(output: &str) -> Vec<Run> {
    output.split('\n').filter_map(|line| line.strip_prefix("printed ")).map(printed_run).collect()
}

/// Those runs whose inputs are beyond doubt. For each lead, the round asked the lowest and the
/// highest of the unanswered inputs that show it. Such an input counts as asked only if a run
/// printed the very wrong number that the scenes predict for it.
pub fn recognised(
    catalogue: &Catalogue,
    survey: &Survey,
    answered: &[(Vec<u8>, Run)],
    mut runs: Vec<Run>,
) -> Vec<(Vec<u8>, Run)> {
    let mut recognised = Vec::new();
    for lead in &survey.leads {
        let probes = INPUTS.split(' ').filter_map(read_rolls).map(Vec::from).collect();
        let mut fresh = survey.predictions(catalogue, lead, probes);
        fresh.retain(|(_, rolls)| answered.iter().all(|(asked, _)| asked != rolls));
        for (predicted, rolls) in [fresh.first(), fresh.last()].into_iter().flatten() {
            let answer = Some(i64::from(*predicted));
            let run = runs.iter().position(|run| Workarounds::default().any_answer(run) == answer);
            if let Some(run) = run
                && recognised.iter().all(|(known, _)| known != rolls)
            {
                recognised.push((rolls.clone(), runs.remove(run)));
            }
        }
    }
    recognised
}

fn opening_lines(outline: &Outline) -> usize {
    let imports = outline.root().children().filter(|one| one.is_import());
    OPENING_LINES + imports.map(|import| import.whole().text().lines().count()).sum::<usize>()
}

/// The name of each forcing, in the order in which the file tried them.
fn forcings(outline: &Outline) -> Vec<String> {
    let mut names = Vec::new();
    for site in std::iter::once(outline.root()).chain(outline.statements()).flat_map(sites) {
        let ways: &[_] = if site.may_count { &["none", "lowest", "highest"] } else { &["none"] };
        let offset = site.head.span().start;
        for digits in ways {
            names.extend([0, 1].map(|turn| format!("site/{offset}/{turn}/{digits}")));
        }
        if let Some(chain) = site.chain {
            let both = [0, 1].map(|turn| format!("chain/{}/{turn}/none", chain.span().start));
            if !names.contains(&both[0]) {
                names.extend(both);
            }
        }
    }
    names
}

struct Site<'a> {
    head: Code<'a>,
    chain: Option<Code<'a>>,
    may_count: bool,
}

/// Each four calls of one name in its body, and then the statement itself if it is a `for` loop.
fn sites(block: Statement) -> Vec<Site> {
    let mut calls = Vec::new();
    for statement in block.children().filter(|one| one.is_simple() || one.form() == Form::If) {
        calls.extend(statement.whole().call_sites().map(|call| (statement, call)));
    }
    let mut sites = Vec::new();
    let mut taken = Vec::new();
    for (_, call) in &calls {
        let named = calls.iter().filter(|(_, other)| other.name() == call.name());
        let statements: Vec<_> = named.clone().map(|&(statement, _)| statement).collect();
        if statements.len() != PIECES
            || statements.iter().any(|one| taken.contains(one))
            || statements[0].is_bare_body()
        {
            continue;
        }
        let are_apart = statements.windows(2).all(|pair| pair[0] != pair[1]);
        let can_be_skipped = named.clone().all(|&(statement, call)| match statement.form() {
            Form::If => statement.is_lone_if(),
            _ => statement.only_makes(call),
        });
        let search = block.outline.recursive_function(call.name().text());
        if search.is_some() || (call.is_push() || block.is_loop()) && are_apart && can_be_skipped {
            let chain = search.map(Statement::head);
            sites.push(Site { head: statements[0].head(), chain, may_count: false });
            taken.extend(statements);
        }
    }
    if block.goes_through_items() {
        let head = block.head();
        let chain = nest_of(block).or_else(|| search_called_by(block)).map(Statement::head);
        sites.push(Site { head, chain, may_count: !head.has_only_small_bounds() });
    }
    sites
}

/// The outermost of a loop for each turn, if this loop is one of them.
fn nest_of(site: Statement) -> Option<Statement> {
    let outermost = site.loops().last().unwrap_or(site);
    let loops = std::iter::once(outermost).chain(outermost.descendants());
    for first in loops.filter(|one| one.is_loop()) {
        let inwards = std::iter::successors(Some(first), |outer| {
            outer.children().find(|child| child.is_loop())
        });
        let nest: Vec<_> = inwards.collect();
        let mut runs = nest.chunk_by(|outer, inner| outer.head().len() == inner.head().len());
        if let Some(run) = runs.find(|run| run.len() >= NESTED_LOOPS) {
            return run.contains(&site).then_some(run[0]);
        }
    }
    None
}

fn search_called_by(site: Statement) -> Option<Statement> {
    let mut body = Vec::new();
    for child in site.children() {
        body.push(child);
        if !child.is_loop() {
            body.extend(child.descendants());
        }
    }
    let mut calls = body.into_iter().flat_map(|statement| statement.head().call_sites());
    calls.find_map(|call| site.outline.recursive_function(call.name().text()))
}
