//! Sources as learners write them are built and called in the right way.

use crate::{Desk, can_run, solution};

fn assert_passes(problem: &str, name: &str, source: impl AsRef<[u8]>) {
    if can_run(name) {
        let report = Desk::with(name, source).json(&[problem, name, "--budget", "0.3"]);
        assert_eq!(report["verdict"], "passed", "{report}");
    }
}

fn lever_function() -> String {
    let source = solution("lever.py").replace("print(\"legs:\", there, back)", "");
    source.split("if __name__").next().unwrap().to_owned()
}

#[test]
fn a_program_with_a_helper_called_solution_reads_standard_input() {
    let reads_at_once = lever_function() + "print(solution(open(0).read().split()))";
    assert_passes("lever", "queue.py", reads_at_once);
    let needs_its_main = lever_function()
        .replace("there, back = d", "maps = rows\n    there, back = d")
        + "if __name__ == '__main__':\n    rows = open(0).read().split()\n    print(solution(None))";
    assert_passes("lever", "a b.py", needs_its_main);
}

#[test]
fn a_javascript_module_is_wrapped() {
    let source = format!(
        "import fs from 'node:fs';\n{}\nexport {{ solution }} // end",
        solution("ricochet.js")
    );
    assert_passes("ricochet", "robot.js", source);
}

#[test]
fn a_c_function_is_called_with_its_rows() {
    if can_run("rows.c") {
        let source = "#include <string.h>\n\
            int solution(const char* maps[], size_t count) { return 1000 * count + strlen(maps[count - 1]); }";
        let report = Desk::with("rows.c", source).json(&["lever", "rows.c"]);
        assert_eq!(report["got"], "5005");
    }
}

#[test]
fn java_may_be_saved_by_any_editor() {
    let source = format!("// 미로 탈출\n{}", solution("lever.java")).replace('\n', "\r\n");
    assert_passes("lever", "내 풀이.java", encoding_rs::EUC_KR.encode(&source).0);
    assert_passes("lever", "1.java", format!("\u{feff}{source}"));
}

#[test]
fn a_compile_error_names_the_users_file_and_line() {
    let sources = [
        ("mine.cpp", "\nint solution(int a) { return b; }", "mine.cpp:2:"),
        (
            "mine.java",
            "public class Solution {\nint solution(String[] m) { return b; } }",
            "mine.java:2:",
        ),
        ("mine.py", "\ndef solution(maps)\n    return 1", "\"mine.py\", line 2"),
        ("mine.js", "\nfunction solution(maps) { return ) }", "mine.js:2"),
    ];
    for (name, source, place) in sources.into_iter().filter(|(name, ..)| can_run(name)) {
        let message = Desk::with(name, source).error(&["lever", name]);
        assert!(message.contains("does not compile") && message.contains(place), "{message}");
    }
}

#[test]
fn java_runs_out_of_memory_at_the_limit() {
    if can_run("Hog.java") {
        let source =
            "class Hog { public static void main(String[] a) { long[] all = new long[1 << 26]; } }";
        let report =
            Desk::with("Hog.java", source).json(&["flood", "Hog.java", "--memory-limit", "256"]);
        assert_eq!(report["verdict"], "out-of-memory");
    }
}
