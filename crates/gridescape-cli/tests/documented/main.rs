//! What the manual promises: its flags, fields and exit statuses, and that stored files open.
//!
//! The names are read from the manual's own tables, so neither can change without the other.

mod commands;
mod links;
mod routes;
mod stored;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridescape_studio::Operation;
use serde_json::Value;

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)).unwrap()
}

/// Every page of the manual, with its text.
fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["", "docs", "docs/guides"].map(|it| fs::read_dir(root.join(it)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// The cells of each row, in the first table whose heading begins so.
fn table<'a>(page: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let lines = page[page.find(heading).expect(heading)..].lines().skip(2);
    let rows = lines.map_while(|line| line.strip_prefix("| ")?.strip_suffix('|'));
    let rows = Vec::from_iter(rows.map(|row| row.split("| ").map(str::trim).collect()));
    assert!(!rows.is_empty(), "{heading}");
    rows
}

/// What stands between backticks.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn fields(object: &Value) -> BTreeSet<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// The body of a route's reply, which must not be a refusal.
fn post(route: &str, query: &str, body: &str) -> String {
    let reply = Operation::find(route).unwrap().run(query, body.as_bytes(), &Default::default);
    let text = String::from_utf8(reply.body).unwrap();
    assert_eq!(reply.status, 200, "{route}: {text}");
    text
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).expect(json)
}
