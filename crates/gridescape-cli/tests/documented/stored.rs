//! `stored` holds level files as release 0.1.0 wrote them, and `levels.jsonl` what it read in each,
//! cell by cell. Files may be added there, and none may change.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::{parse, post};

#[test]
fn every_stored_level_opens_whole_and_is_saved_as_it_was() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/documented/stored");
    let records = Vec::from_iter(include_str!("stored/levels.jsonl").lines().map(parse));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), records.len() + 1);
    for record in records {
        let name = record["file"].as_str().unwrap();
        let text = fs::read_to_string(folder.join(name)).unwrap();
        let read = parse(&post("read", "draft=true", &text));
        assert_eq!(read["level"], record["level"], "{name}");
        let escape = gridescape::solve(&text.parse().unwrap()).unwrap().unwrap();
        assert_eq!(escape.time, record["time"], "{name}");
        let request = json!({ "level": read["level"], "origin": read["origin"], "as": "level" });
        assert_eq!(post("write", "", &request.to_string()), text);
    }
}
