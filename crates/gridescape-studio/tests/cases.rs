//! What the page is told of a judge's map, held to `answer` and `validate`.

use gridescape::Solver;
use gridescape_problems::Problem;
use gridescape_studio::{Operation, Reply};
use serde_json::{Value, json};

fn run(name: &str, query: &str, body: &str) -> Reply {
    Operation::find(name).unwrap().run(query, body.as_bytes(), &Default::default)
}

fn ask(name: &str, query: &str, body: &str) -> Value {
    serde_json::from_slice(&run(name, query, body).body).unwrap()
}

fn read(format: &str, text: &str, case: usize) -> Value {
    ask("read", &format!("draft=true&format={format}&case={case}"), text)
}

fn check(reading: &Value) -> Value {
    ask("check", "", &reading.to_string())
}

/// `None` if the text cannot hold the level.
fn rewrite(reading: &Value, kind: &str) -> Option<String> {
    let mut request = reading.clone();
    request["as"] = kind.into();
    let reply = run("write", "", &request.to_string());
    (reply.status == 200).then(|| String::from_utf8(reply.body).unwrap())
}

fn paint(reading: &mut Value, row: usize, column: usize, symbol: char) {
    let text = &mut reading["level"]["rows"][row];
    let mut cells = Vec::from_iter(text.as_str().unwrap().chars());
    cells[column] = symbol;
    *text = String::from_iter(cells).into();
}

#[test]
fn every_example_has_its_judges_answer_and_keeps_its_rules() {
    for problem in Problem::catalogue().filter(|it| it.has_levels()) {
        for (case, level) in (1..).zip(problem.parse(&problem.example).unwrap()) {
            let reading = read(&problem.name, &problem.example, case);
            let (check, answer) = (check(&reading), problem.answer(&mut Solver::new(), &level));
            assert_eq!(
                (&check["answer"], &check["violations"]),
                (&json!(answer.unwrap()), &json!([])),
                "{problem:?}"
            );
        }
    }
}

#[test]
fn what_no_level_shows_still_counts() {
    for (format, input, answer) in [
        ("boj-17836", "3 3 3\n0 0 0\n0 2 0\n0 0 0\n", "Fail"),
        ("leetcode-1091", "[[1,0],[0,0]]\n", "-1"),
        ("leetcode-1091", "[[1,0],[0,1]]\n", "-1"),
        ("leetcode-1091", "[[0]]\n", "1"),
    ] {
        let check = check(&read(format, input, 1));
        assert_eq!(
            (&check["answer"], &check["violations"]),
            (&json!(answer), &json!([])),
            "{input}"
        );
    }
}

#[test]
fn an_edit_keeps_the_rules_only_if_the_input_is_valid() {
    let (mut kept, mut broken) = (0, 0);
    for problem in Problem::catalogue().filter(|it| it.has_levels()) {
        let first = read(&problem.name, &problem.example, 1);
        let symbols = Vec::from_iter(
            first["level"]["legend"].as_object().unwrap().keys().flat_map(|it| it.chars()),
        );
        let rows = first["level"]["rows"].as_array().unwrap();
        let (width, height) = (rows[0].as_str().unwrap().chars().count(), rows.len());
        for trial in 0..60 {
            let mut reading = first.clone();
            for stroke in 0..=trial % 3 {
                let cell = (trial * 7 + stroke * 5) % (width * height);
                paint(&mut reading, cell / width, cell % width, symbols[trial / 3 % symbols.len()]);
            }
            let (check, input) = (check(&reading), rewrite(&reading, "input"));
            if check["violations"] != json!([]) {
                broken += 1;
                continue;
            }
            kept += 1;
            let input = input.expect("an input");
            assert!(problem.validate(input.as_bytes()).is_ok(), "{problem:?}\n{input}");
            let answer = problem.answer(&mut Solver::new(), &problem.parse(&input).unwrap()[0]);
            assert_eq!(check["answer"], answer.unwrap(), "{problem:?}\n{input}");
        }
    }
    assert!(kept > 500 && broken > 500, "{kept} and {broken}");
}

#[test]
fn levels_stay_apart_when_one_loses_its_start() {
    for case in 1..=3 {
        let mut reading = read("level", "@.>\n\n@#>\n\nRoom three\n@~>\n", case);
        paint(&mut reading, 0, 0, '.');
        let text = rewrite(&reading, "level").unwrap();
        let again = read("level", &text, case);
        assert_eq!(
            (&again["cases"], &again["level"]["rows"]),
            (&json!(3), &reading["level"]["rows"])
        );
        assert!(text.contains("Room three"), "{text}");
    }
}

#[test]
fn a_least_difficulty_alone_has_no_upper_end() {
    let order =
        json!({ "with": ["ice"], "width": 9, "height": 9, "seed": 1, "least_difficulty": 0.1 });
    let made = ask("generate", "", &order.to_string());
    assert_eq!(made["met"], true);
    assert!(check(&made)["findings"]["difficulty"].as_f64().unwrap() > 0.35);
}
