//! What comes in can go out: as a download, and with `--write` over the file itself.

use std::fs;

use gridescape_problems::Problem;
use serde_json::{Value, json};

use crate::server::{Reply, Server, command};

fn write(server: &Server, read: &Value, kind: &str) -> Reply {
    server.ask("write", json!({ "level": read["level"], "origin": read["origin"], "as": kind }))
}

#[test]
fn an_unfinished_level_is_read_only_as_a_draft() {
    let server = Server::start(&[]);
    for text in ["@..\n", "..>\n", "+++\npar = 1\n+++\n@@>\n", "###\n"] {
        assert_eq!(server.post("/api/read", text).status, 422, "{text}");
        let read = server.post("/api/read?draft=true", text).json();
        assert_eq!(write(&server, &read, "level").text(), text);
    }
}

#[test]
fn one_painted_cell_changes_one_line() {
    let server = Server::start(&[]);
    let text =
        "+++\r\n# Mine\r\njumps = [{ to = 'knight' }]  # L\r\ntitle = 'T'\r\n+++\r\n@..\r\n..>\r\n";
    let mut read = server.post("/api/read?draft=true", text).json();
    read["level"]["rows"][0] = json!("@>.");
    assert_eq!(write(&server, &read, "level").text(), text.replace("@..", "@>."));
}

#[test]
fn an_impossible_tile_is_not_written() {
    let server = Server::start(&[]);
    let mut read = json!({ "level": server.level("@.>") });
    read["level"]["legend"]["@"]["tile"] = json!("wall");
    assert_eq!(write(&server, &read, "level").refusal(), "422 bad_level");
}

#[test]
fn every_problems_example_goes_out_as_it_came_and_keeps_its_rules() {
    let server = Server::start(&[]);
    for problem in Problem::catalogue().filter(|problem| problem.has_levels()) {
        let read = |case: u64| {
            let path = format!("/api/read?draft=true&case={case}&format={}", problem.name);
            server.post(&path, problem.example.clone()).json()
        };
        for read in (1..=read(1)["cases"].as_u64().unwrap()).map(read) {
            let written = write(&server, &read, "input");

            assert_eq!(written.text(), read["origin"]["text"], "{}", problem.name);
            assert!(problem.validate(&written.body[..]).is_ok(), "{}", problem.name);
            let request = json!({ "level": read["level"], "format": problem.name });
            assert_eq!(
                server.ask("check", request).json()["violations"],
                json!([]),
                "{}",
                problem.name
            );
        }
    }
}

#[test]
fn a_map_that_has_left_its_problem_is_told_so() {
    let server = Server::start(&[]);
    let mut read = server.post("/api/read?draft=true&format=fire", "1\n3 1\n@.*\n").json();
    read["level"]["legend"]["."] = json!({ "tile": "ice" });
    let check = server.ask("check", json!({ "level": read["level"], "format": "fire" })).json();
    assert_eq!(check["violations"].as_array().unwrap().len(), 1);
    assert_eq!(write(&server, &read, "input").refusal(), "422 not_an_input");
}

#[test]
fn save_replaces_the_file_only_if_allowed_readable_and_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.level");
    let on_disk = || fs::read_to_string(&path).unwrap();
    fs::write(&path, "@..\n").unwrap();
    let revision = |server: &Server| server.startup()["file"]["revision"].take();
    let save = |server: &Server, revision: &Value, text| {
        let (page, revision) = (&server.page, revision.as_str().unwrap());
        server.post(&format!("{page}api/save?revision={revision}"), text)
    };

    let server = Server::start(&[path.to_str().unwrap()]);
    assert_eq!(save(&server, &revision(&server), "@.>\n").refusal(), "404 not_found");

    let server = Server::start(&[path.to_str().unwrap(), "--write"]);
    let first = revision(&server);
    assert_eq!(save(&server, &first, "@?\n").refusal(), "422 unreadable");
    assert_eq!(on_disk(), "@..\n");
    let second = save(&server, &first, "@.>\n").json()["revision"].take();
    assert_eq!(on_disk(), "@.>\n");
    assert_eq!(save(&server, &first, "@#>\n").refusal(), "409 changed_on_disk");

    fs::write(&path, "@~>\n").unwrap();
    assert_eq!(save(&server, &second, "@#>\n").refusal(), "409 changed_on_disk");
    assert_eq!(on_disk(), "@~>\n");
    assert_eq!(save(&server, &revision(&server), "@#>\n").status, 200);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(command(&["-", "--write"]).output().unwrap().status.code(), Some(2));
}
