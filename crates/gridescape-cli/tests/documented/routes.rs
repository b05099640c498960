use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{fields, page, parse, post, quoted, table};

/// Every field of `value` must be named in `cell`, and every name there be a field, but for what
/// stands in brackets.
#[track_caller]
fn assert_described(value: &Value, cell: &str) {
    let outside = String::from_iter(cell.split(['(', ')']).step_by(2));
    assert_eq!(fields(value), BTreeSet::from_iter(quoted(&outside)), "{cell}");
}

#[test]
fn the_replies_have_the_fields_of_their_tables() {
    let text = page("routes.md");
    let (routes, objects) = (table(&text, "| Route |"), table(&text, "| Object |"));
    let last_cell = |rows: &[Vec<&str>], name: &str| {
        let row = rows.iter().find(|row| row[0].trim_matches('`') == name).expect(name);
        row[row.len() - 1].to_owned()
    };
    let ask = |route: &str, body: &str| {
        let reply = parse(&post(route, "", body));
        assert_described(&reply, &last_cell(&routes, &format!("/api/{route}")));
        reply
    };
    let level = ask("read", "@.>")["level"].take();
    let check = ask("check", &json!({ "level": level }).to_string());
    let play = ask("play", &json!({ "level": level, "moves": "R" }).to_string());
    ask("trace", &json!({ "level": level, "algorithm": "bfs" }).to_string());
    ask("generate", &json!({ "with": [], "width": 5, "height": 5, "seed": 1 }).to_string());
    for (name, value) in [
        ("A track", &play["track"]),
        ("position", &play["position"]),
        ("A cell", &parse(&post("check", "", &post("read", "", "@>#!")))["obstacle"]["cell"]),
    ] {
        assert_described(value, &last_cell(&objects, name));
    }
    assert_described(
        &check["findings"],
        last_cell(&objects, "findings").split(". ").next().unwrap(),
    );
}
