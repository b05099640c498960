//! What the server turns away.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc;

use serde_json::json;

use crate::server::{Reply, Server, command};

#[test]
fn only_its_own_host_is_served() {
    let server = Server::start(&[]);
    let status = |hosts: &[&str]| {
        let port = server.port.to_string();
        let lines = hosts.iter().map(|host| format!("Host: {}", host.replace("PORT", &port)));
        let lines: Vec<String> = lines.collect();
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        Reply::read(server.begin("GET /start.json", &lines)).status
    };
    assert_eq!((status(&["127.0.0.1:PORT"]), status(&["LocalHost:PORT"])), (200, 200));
    let foreign =
        ["other.test:PORT", "127.0.0.1.other.test:PORT", "127.0.0.1", "127.0.0.1:PORT0", ""];
    for host in foreign {
        assert_eq!(status(&[host]), 403, "{host}");
    }
    assert_ne!(status(&[]), 200);
    assert_ne!(status(&["127.0.0.1:PORT", "other.test"]), 200);
}

#[test]
fn only_its_own_origin_is_served() {
    let server = Server::start(&[]);
    let refusal = |request: &str, origin: &str| {
        let origin = format!("Origin: {}", origin.replace("PORT", &server.port.to_string()));
        Reply::read(server.begin(request, &[&server.host(), &origin])).refusal()
    };
    assert_eq!(refusal("POST /api/check", "http://127.0.0.1:PORT"), "400 malformed");
    let foreign = ["http://other.test", "null", "http://127.0.0.1:1", "https://127.0.0.1:PORT", ""];
    for request in ["POST /api/check", "GET /start.json", "OPTIONS /api/check", "GET /missing"] {
        for origin in foreign {
            assert_eq!(refusal(request, origin), "403 foreign", "{request} from {origin}");
        }
    }
}

#[test]
fn every_reply_carries_the_policy() {
    let server = Server::start(&[]);
    for reply in [server.get("/"), server.get("/missing"), server.post("/api/check", "")] {
        assert!(
            reply.head.contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
        assert!(reply.head.contains("x-content-type-options: nosniff"));
        assert!(!reply.head.contains("unsafe-") && !reply.head.contains("access-control-allow"));
    }
}

#[test]
fn no_file_is_served_but_the_map_named() {
    let folder = tempfile::tempdir().unwrap();
    let (named, other) = (folder.path().join("maps.txt"), folder.path().join("other.level"));
    std::fs::write(&named, "2\n2 1\n@*\n3 1\n.@#\n").unwrap();
    std::fs::write(&other, "@>\n").unwrap();
    let server = Server::start(&[named.to_str().unwrap(), "--format", "fire", "--case", "2"]);
    let file = &server.startup()["file"];
    assert_eq!(
        (&file["name"], &file["level"]["rows"]),
        (&json!("maps.txt (2/2)"), &json!([".@#"]))
    );
    for path in
        ["/other.level", "/Cargo.toml", "/../Cargo.toml", "/board/%2e%2e/%2e%2e/package.json"]
    {
        assert_eq!(server.get(path).refusal(), "404 not_found", "{path}");
    }
}

#[test]
fn a_file_that_cannot_be_opened_stops_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.level");
    let large = format!("@>{}\n", ".".repeat(4095));
    for (text, case, cause) in [
        ("@.?\n", "1", "not in the legend"),
        ("@>\n", "2", "has 1 map, so there is no case 2"),
        (&large, "1", "too large for the studio"),
    ] {
        std::fs::write(&path, text).unwrap();
        let output = command(&[path.to_str().unwrap(), "--case", case]).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
        assert!(message.contains(cause) && message.contains("map.level"), "{message}");
    }
}

#[test]
fn a_body_past_the_limit_is_refused() {
    const LIMIT: usize = 32 << 20;
    let server = Server::start(&[]);
    let announced = format!("Content-Length: {}", LIMIT + 1);
    let reply = Reply::read(server.begin("POST /api/read", &[&server.host(), &announced]));
    assert_eq!(reply.refusal(), "413 body_too_large");

    let mut stream =
        server.begin("POST /api/read", &[&server.host(), "Transfer-Encoding: chunked"]);
    stream.write_all(format!("{:x}\r\n{}", LIMIT + 1, ".".repeat(LIMIT + 1)).as_bytes()).unwrap();
    assert_eq!(Reply::read(stream).refusal(), "413 body_too_large");
}

#[test]
fn requests_past_the_queue_are_turned_away_and_the_page_still_loads() {
    let server = Server::start(&[]);
    let (sender, replies) = mpsc::channel();
    let mut waiting = Vec::new();
    for _ in 0..33 {
        let stream = server.begin("POST /api/check", &[&server.host(), "Content-Length: 1"]);
        waiting.push(stream.try_clone().unwrap());
        let sender = sender.clone();
        std::thread::spawn(move || {
            sender.send((stream.local_addr().unwrap(), Reply::read(stream)))
        });
    }
    let (turned_away, reply) = replies.recv().unwrap();
    assert_eq!(reply.refusal(), "503 busy");
    assert_eq!(server.get("/").status, 200);
    waiting.retain(|stream| stream.local_addr().unwrap() != turned_away);
    waiting.iter_mut().for_each(|stream| stream.write_all(b"?").unwrap());
    assert!(replies.iter().take(32).all(|(_, reply)| reply.refusal() == "400 malformed"));
}

#[test]
fn stalled_uploads_hold_up_nobody() {
    let server = Server::start(&[]);
    let mut stalled: Vec<TcpStream> = (0..8)
        .map(|_| server.begin("POST /api/check", &[&server.host(), "Content-Length: 2"]))
        .collect();
    stalled.iter_mut().for_each(|stream| stream.write_all(b"{").unwrap());
    assert_eq!(
        server.ask("check", json!({ "level": server.level("@.>") })).json()["best"]["time"],
        2
    );
    // Had the check waited for them, they would have been timed out by now.
    for mut stream in stalled {
        stream.write_all(b"}").unwrap();
        assert_eq!(Reply::read(stream).refusal(), "400 malformed");
    }
}

#[test]
fn a_half_sent_head_is_hung_up_on() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    stream.write_all(b"POST /api/check HTTP/1.1\r\nHo").unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
    stream.read_to_end(&mut Vec::new()).expect("the server closes it");
}

#[test]
fn a_broken_request_is_told_what_is_wrong() {
    let server = Server::start(&[]);
    let mut stream =
        server.begin("POST /api/read", &[&server.host(), "Transfer-Encoding: chunked"]);
    stream.write_all(b"zz\r\n").unwrap();
    assert_eq!(Reply::read(stream).refusal(), "400 malformed");
    let reply = server.get("/api/check");
    assert_eq!(reply.refusal(), "405 method_not_allowed");
    assert!(reply.head.contains("allow: post"));
    assert!(server.get("/missing?lang=ko").text().contains("없습니다"));
}

#[test]
fn work_is_bounded() {
    let server = Server::start(&[]);
    let mut level = server.level("@>");
    level["rows"] = json!(vec![".".repeat(2049); 2048]);
    assert_eq!(server.ask("check", json!({ "level": level })).refusal(), "422 map_too_large");
    let order = json!({ "with": [], "width": usize::MAX, "height": usize::MAX, "seed": 0 });
    assert_eq!(server.ask("generate", order).refusal(), "422 map_too_large");

    let lane = server.level(&format!("@{0}.\n>{0}.", "~".repeat(4000)));
    let sliding = json!({ "level": lane, "moves": "RL".repeat(1_000_000) });
    assert_eq!(server.ask("play", sliding).refusal(), "422 route_too_long");

    let levers = server.level(&format!("@......>\n{}", "!!!!!!!!\n".repeat(6)));
    assert_eq!(server.ask("check", json!({ "level": levers })).refusal(), "422 too_many_states");
}

#[test]
fn malformed_levels_are_refused() {
    let server = Server::start(&[]);
    for (field, value, refusal) in [
        ("/rows", json!(["@>", "."]), "400 malformed"),
        ("/rows", json!(["@>?"]), "400 malformed"),
        ("/rows", json!([]), "422 bad_level"),
        ("/rows", json!([""]), "422 bad_level"),
        ("/rows", json!([".>"]), "422 no_start"),
        ("/rows", json!(["@."]), "422 no_exit"),
        ("/rows", json!(["@@>"]), "422 two_starts"),
        ("/edge", json!("round"), "400 malformed"),
        ("/par", json!(-1), "400 malformed"),
        ("/legend/./cost", json!(-1), "400 malformed"),
        ("/legend/./feature", json!("key"), "400 malformed"),
        ("/legend/@/tile", json!("wall"), "422 bad_level"),
    ] {
        let mut level = server.level("@.>");
        *level.pointer_mut(field).unwrap() = value.clone();
        assert_eq!(server.ask("check", json!({ "level": level })).refusal(), refusal, "{value}");
    }
}
