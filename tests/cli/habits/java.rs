use super::*;

fn java(main: &str) -> Learner {
    let main = main
        .replace("OPEN", "Scanner in = new Scanner(System.in);")
        .replace("SAY", "System.out.println");
    let class = format!(
        "public class Main {{ public static void main(String[] a) throws Exception {{ {main} }} }}"
    );
    Learner::new("Main.java", "", &class)
}

#[test]
#[ignore = "needs Java"]
fn habits_mix() {
    java(
        r##"System.setIn(new FileInputStream("res/윷 놀이.txt")); OPEN int t = in.nextInt();
        for (int c = 1; c <= t; c++) { SAY("case"); SAY("#" + c + " " + Core.solve(in)); }"##,
    )
    .with_typo()
    .has(&["reads-file", "expects-count", "debug-prints", "labelled-answer"], NO_FILE);
}

#[test]
#[ignore = "needs Java"]
fn ten_cases_are_got_past_whenever_they_print() {
    java("OPEN for (int c = 0; c < 10; c++) SAY(Core.solve(in));").has(&["reads-again"], CRASH);
    java(r#"OPEN String all = ""; for (int c = 0; c < 10; c++) all += Core.solve(in) + "\n"; SAY(all);"#)
        .has(&["reads-again"], CRASH);
}

#[test]
#[ignore = "needs Java"]
fn no_cause_is_made_up() {
    java("OPEN while (in.hasNextInt()) SAY(Core.solve(in));").has_only_the_typo();
    java("// System.setIn(new FileInputStream(\"input.txt\"));\nSAY(a[0]);").only_crashes();
}

#[test]
#[ignore = "needs Java"]
fn it_has_the_memory_that_the_judge_gives() {
    // That is the answer of a sample.
    java("OPEN int best = Core.solve(in); SAY(best + (new byte[best == 214 ? 600 << 20 : 1])[0]);")
        .passes();
}

#[test]
#[ignore = "needs Java 16 or later"]
fn java_that_is_too_new_for_the_judge_is_told() {
    java("record Total(int points) {} OPEN SAY(new Total(Core.solve(in)).points());")
        .has(&["newer-java"], ["compile-error", "does-not-compile"]);
}
