//! Sources as learners write them are built and called in the right way.

use encoding_rs::EUC_KR;
use serde_json::Value;

use crate::judge::{CORRIDOR, assert_all_pass};
use crate::{Desk, ON_TWO_STEPS, can_run, solution};

/// The answer is 2.
const FIRE: (&str, &str) = ("fire-single", CORRIDOR);

fn warnings(score: &Value) -> String {
    score["warnings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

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
fn java_may_be_saved_by_any_editor() {
    let source = format!("// 미로 탈출\n{}", solution("lever.java")).replace('\n', "\r\n");
    assert_passes("lever", "내 풀이.java", EUC_KR.encode(&source).0);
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
            Desk::with("Hog.java", source).json(&["two.toml", "Hog.java", "--memory-limit", "256"]);
        assert_eq!(report["verdict"], "out-of-memory");
    }
}

#[test]
fn the_newer_languages_read_standard_input() {
    let sources = [
        ("a.kt", "package week3\nfun main() = println(readln().first() - '1')"),
        ("a.cs", "Console.WriteLine(Console.ReadLine().First() - '1');"),
        (
            "a.go",
            "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n - 1) }",
        ),
    ];
    assert_all_pass(FIRE, &sources, &[]);
}

#[test]
fn the_stack_is_as_deep_as_the_judges() {
    let sources = [
        (
            "a.java",
            "class A { static int f(int n) { return n == 0 ? 2 : f(n - 1); } public static void main(String[] a) { System.out.println(f(1000000)); } }",
        ),
        ("a.js", "const f = (n) => (n === 0 ? 2 : f(n - 1));\nconsole.log(f(200000));"),
        (
            "a.cpp",
            "#include <cstdio>\nint main() { volatile char big[40 << 20]; big[0] = 2; printf(\"%d\", big[0]); }",
        ),
    ];
    assert_all_pass(FIRE, &sources, &[]);
}

#[test]
fn a_file_that_the_source_names_is_supplied_with_a_warning() {
    let sources = [
        (
            "a.c",
            "#include <stdio.h>\nint main() { int n; freopen(\"input.txt\", \"r\", stdin); freopen(\"../out.txt\", \"w\", stdout); scanf(\"%d\", &n); printf(\"%d\", n - 1); }",
        ),
        (
            "a.java",
            "class A { public static void main(String[] a) throws Exception { System.setIn(new java.io.FileInputStream(\"src/백준/input.txt\")); System.out.println(System.in.read() - '1'); } }",
        ),
        (
            "a.py",
            "import sys\nsys.stdin = open(r'C:\\Users\\me\\input.txt')\nprint(int(input()[0]) - 1)",
        ),
        (
            "a.js",
            "console.log(require('fs').readFileSync(__dirname + '/input.txt', 'utf8')[0] - 1)",
        ),
    ];
    for score in assert_all_pass(FIRE, &sources, &[]) {
        let warning = warnings(&score);
        assert!(warning.contains("input.txt`") && warning.contains("judge will not"), "{score}");
    }
}

#[test]
fn a_file_that_is_only_for_the_authors_machine_is_no_concern() {
    let read = |path| format!("console.log(require('fs').readFileSync({path}, 'utf8')[0] - 1)");
    let guarded = "#include <stdio.h>\nint main() { int n;\n#ifndef BOJ\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nscanf(\"%d\", &n); printf(\"%d\", n - 1); }";
    let chatty = format!(
        "import os\nif os.path.exists('input.txt'): print('debug')\n{}",
        solution("fire-single.py")
    );
    let sources = [
        ("a.js", read("process.platform === 'linux' ? '/dev/stdin' : './input.txt'")),
        ("b.js", read("'dev/stdin'")),
        ("a.c", guarded.into()),
        ("a.py", chatty),
    ];
    assert_all_pass(FIRE, &sources, &[]).iter().for_each(|score| assert_eq!(warnings(score), ""));
}

#[test]
fn a_source_may_be_in_any_encoding_that_a_map_may() {
    let python = "# 불 탈출\nprint(len('탈출'))";
    let java = "package 백준; public class 불 { public static void main(String[] 인자) { System.out.println(\"탈출\".length()); } }";
    let sources = [
        ("a.py", EUC_KR.encode(python).0.into_owned()),
        ("b.py", EUC_KR.encode(&format!("# -*- coding: cp949 -*-\n{python}")).0.into_owned()),
        ("c.py", format!("\u{feff}{python}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("latin.c", b"// caf\xe9 \xff\nint main() { puts(\"2\"); }".to_vec()),
        ("불.java", EUC_KR.encode(java).0.into_owned()),
    ];
    assert_all_pass(FIRE, &sources, &[]);
}

#[test]
fn older_cpp_is_built_and_its_standard_named() {
    let old = "#include <cstdio>\n#include <vector>\nusing namespace std;\nint size = 2;\nint main() { printf(\"%d\\n\", size); }";
    for score in assert_all_pass(FIRE, &[("a.cpp", old)], &[]) {
        assert!(warnings(&score).contains("choose C++14"), "{score}");
    }
    let new = "#include <cstdio>\n#include <optional>\nint main() { printf(\"%d\\n\", *std::optional(2)); }";
    for score in assert_all_pass(("fire-uva", &format!("1\n{CORRIDOR}")), &[("a.cpp", new)], &[]) {
        assert!(warnings(&score).contains("compiles as C++11, and would refuse"), "{score}");
    }
}

#[test]
fn a_windows_function_is_refused_as_the_judge_would() {
    if cfg!(unix) && can_run("a.c") {
        let desk =
            Desk::with("a.c", "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }");
        assert!(desk.error(&["fire", "a.c"]).contains("`scanf_s` exists only on Windows"));
    }
}

#[test]
fn java_finds_its_helpers_and_only_those() {
    if can_run("a.java") {
        let desk = Desk::with("test.in", CORRIDOR);
        let main = "public static void main(String[] a) { System.out.println(new Cell().time); }";
        desk.add(
            "class/ada/src/boj/Fire.java",
            format!("package boj; public class Fire {{ {main} }}"),
        );
        desk.add(
            "class/ada/src/boj/Cell.java",
            "package boj; import util.Two; class Cell { int time = Two.N; }",
        );
        desk.add(
            "class/ada/src/util/Two.java",
            "package util; public class Two { public static int N = 2; }",
        );
        desk.add(
            "class/ada/src/boj/Another.java",
            format!("class Main {{ {main} }} class Cell {{ int time = 2; }}"),
        );
        let scores =
            desk.judge(&["fire-single", "class", "--tests", "test.in", "--time-limit", "60"]);
        assert!(
            scores.len() == 2 && scores.iter().all(|it| it["verdict"] == "passed"),
            "{scores:#?}"
        );
        assert_eq!(warnings(&scores[0]), "");
        assert!(warnings(&scores[1]).contains("Two.java. The judge takes one file"));
    }
}

#[test]
fn a_crash_is_traced_to_its_line() {
    let sources = [
        ("a.c", "int grid[4];\nint main(int n) {\n  return grid[n << 28];\n}", "out of bounds"),
        (
            "a.cpp",
            "#include <vector>\nint main() { std::vector<int> none;\n  return none.back();\n}",
            "empty",
        ),
        (
            "a.cs",
            "class A {\n[System.Runtime.CompilerServices.MethodImpl(8)]\nstatic void Main(string[] a) { a[0] = \"\"; } }",
            "IndexOutOfRange",
        ),
        (
            "a.go",
            "package main\nfunc main() { var none []int\n  none[0] = 1\n}",
            "index out of range",
        ),
        ("a.js", "const none = [];\nconst f = () =>\n  none[0][0];\nf();", "TypeError"),
        ("a.py", "f = None\ndef f():\n  [][0]\nf()", "IndexError"),
        (
            "a.rs",
            "fn main() {\n  let none = std::collections::VecDeque::<u8>::new();\n  println!(\"{}\", none[0]);\n}",
            "bounds",
        ),
        (
            "b.java",
            "class A {\npublic static void main(String[] a) {\n  a[0] = \"\"; } }",
            "ArrayIndexOutOfBounds",
        ),
    ];
    for (name, source, error) in sources.into_iter().filter(|(name, ..)| can_run(name)) {
        let score =
            Desk::with(name, source).judge(&[&ON_TWO_STEPS[..], &[name]].concat()).remove(0);
        let pattern = score["failure"]["pattern"].as_str().unwrap_or_default();
        let code = source.lines().nth(2).unwrap().trim();
        assert!(pattern.contains(code) && pattern.contains(error), "{score:#}");
    }
}

/// Tools as other systems have them, each a script in front of the real one.
#[cfg(unix)]
mod other_systems {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    fn assert_passes_behind(tool: &str, script: &str, name: &str, source: &str) {
        if can_run(name) {
            let (desk, tool) = (Desk::with(name, source), format!("bin/{tool}"));
            desk.add("test.in", CORRIDOR);
            desk.add(&tool, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n"));
            fs::set_permissions(desk.path(&tool), fs::Permissions::from_mode(0o755)).unwrap();
            let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
            let mut judge = desk.gridescape(&["judge", "fire-single", name, "--tests", "test.in"]);
            let output = judge.env("PATH", path).output().unwrap();
            assert!(output.status.success(), "{}", crate::text(&output.stdout));
        }
    }

    #[test]
    fn a_stub_that_offers_to_install_python_is_passed_over() {
        assert_passes_behind("python3", "echo 'Python was not found'; exit 49", "a.py", "print(2)");
    }

    #[test]
    fn c_may_leave_out_a_header_under_a_strict_compiler() {
        let strict = "exec gcc -Werror=implicit-function-declaration -Werror=implicit-int \"$@\"";
        assert_passes_behind("gcc", strict, "a.c", "main() { printf(\"%d\", strlen(\"ab\")); }");
    }

    #[test]
    fn the_header_of_everything_is_supplied() {
        let source = "#include <bits/stdc++.h>\n#ifdef GRIDESCAPE_STDCXX_H\n\
            int main() { std::cout << std::set<int>{1, 2}.size(); }\n#endif";
        let prefer_ours = "exec g++ $(echo \"$@\" | sed s/-idirafter/-I/)";
        assert_passes_behind("g++", prefer_ours, "a.cpp", source);
    }
}

#[test]
fn a_crash_shows_a_data_file_by_its_own_name() {
    if can_run("a.py") {
        let desk = Desk::with("a.py", "raise ValueError('sample.txt')");
        let report = desk.json(&["two.toml", "a.py"]);
        assert!(report["stderr"].as_str().unwrap().contains("ValueError: sample.txt"), "{report}");
    }
}
