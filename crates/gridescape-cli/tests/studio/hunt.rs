//! Hunt's route: every language, confined, and nothing left running.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::server::Server;

/// It has one input, whose answer is 2, so a failure needs no shrinking.
const TWO_STEPS: &str = r#"
input = { lines = ["height width", "rows"], start = "top-left", goal = "bottom-right" }
legend = { "." = "floor" }
limits = { side = [2, 2], seconds = 1, megabytes = 128 }
"#;

const PRINTING_7: [(&str, &str); 10] = [
    ("c", "#include <stdio.h>\nint main() { puts(\"7\"); }"),
    ("cpp", "#include <iostream>\nint main() { std::cout << 7; }"),
    ("csharp", "class P { static void Main() { System.Console.WriteLine(7); } }"),
    ("go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(7) }"),
    (
        "java",
        "public class Main { public static void main(String[] a) { System.out.println(7); } }",
    ),
    ("javascript", "console.log(7)"),
    ("kotlin", "fun main() { println(7) }"),
    ("pypy", "import sys\nprint(7 if sys.implementation.name == 'pypy' else 8)"),
    ("python", "print(7)"),
    ("rust", "fn main() { println!(\"7\") }"),
];

/// Each piece of news but the progress. Dropping it hangs up.
fn hunt(
    server: &Server,
    problem: Value,
    language: &str,
    text: &str,
) -> impl Iterator<Item = (String, Value)> + use<> {
    let body =
        json!({ "problem": problem, "source": { "language": language, "text": text } }).to_string();
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let (page, host, length) = (&server.page, server.host(), body.len());
    // This version has no chunks.
    write!(
        stream,
        "POST {page}api/hunt HTTP/1.0\r\n{host}\r\nContent-Length: {length}\r\n\r\n{body}"
    )
    .unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap).skip_while(|it| !it.is_empty());
    let news = lines.skip(1).map(|line| serde_json::from_str::<(String, Value)>(&line).unwrap());
    news.filter(|(name, _)| name != "progress")
}

/// `None` where its compiler is missing, and need not be there.
fn first_news(server: &Server, language: &str, text: &str) -> Option<Value> {
    let (name, news) = hunt(server, json!({ "file": TWO_STEPS }), language, text).next().unwrap();
    let is_missing = name == "refused" && news["message"].as_str().unwrap().contains("install");
    (!is_missing || std::env::var_os("GRIDESCAPE_REQUIRE_TOOLS").is_some()).then_some(news)
}

#[test]
fn every_language_is_run_and_its_map_is_drawn() {
    let server = Server::start(&["--trust"]);
    for (language, text) in PRINTING_7 {
        let Some(news) = first_news(&server, language, text) else { continue };
        let report = &news["en"];
        assert_eq!((&report["got"], &report["expected"]), (&json!("7"), &json!("2")), "{news}");
        assert!(report["picture"].as_str().unwrap().contains("<svg"));
        assert_ne!(report["headline"], news["ko"]["headline"]);
    }
}

#[test]
fn a_source_that_does_not_compile_is_refused_with_its_line() {
    let news =
        first_news(&Server::start(&["--trust"]), "rust", "fn main() {\n  let x = ;\n}").unwrap();
    assert_eq!(news["error"], "unbuilt");
    assert!(news["message"].as_str().unwrap().contains("solution.rs:2"), "{news}");
}

#[test]
fn the_judges_limits_apply() {
    let text = "fn main() { println!(\"{}\", std::hint::black_box(vec![2_u8; 400 << 20])[5]) }";
    let report = first_news(&Server::start(&["--trust"]), "rust", text).unwrap()["en"].take();
    assert_eq!((&report["verdict"], &report["time_limit"]), (&json!("out-of-memory"), &json!(1.0)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_source_sees_neither_the_users_files_nor_the_studio() {
    let (server, file) = (Server::start(&[]), tempfile::NamedTempFile::new().unwrap());
    let (port, folder) = (server.port, file.path().parent().unwrap());
    let text = format!(
        r#"fn main() {{
            let reaches = std::net::TcpStream::connect(("127.0.0.1", {port})).is_ok();
            println!("{{}} {{reaches}}", std::fs::read_dir({folder:?}).is_ok());
        }}"#
    );
    assert_eq!(first_news(&server, "rust", &text).unwrap()["en"]["got"], "false false");
}

#[cfg(target_os = "linux")]
#[test]
fn a_hunt_ends_when_the_page_hangs_up_or_the_studio_is_stopped() {
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let mut command = crate::server::command(&[]);
    command.env("TMPDIR", folder.path());
    let mut server = Server::spawn(command);
    let has_files = || folder.path().read_dir().unwrap().next().is_some();
    let begin = |server: &Server| {
        // It would be waited for longer than any test lasts.
        let file = TWO_STEPS.replace("seconds = 1", "seconds = 3000");
        let text = "fn main() { std::thread::park() }";
        let news = hunt(server, json!({ "file": file }), "rust", text);
        while !has_files() {
            std::thread::sleep(Duration::from_millis(10));
        }
        news
    };
    drop(begin(&server));
    assert_eq!(first_news(&server, "rust", PRINTING_7[9].1).unwrap()["en"]["got"], "7");

    let news = begin(&server);
    kill_process(Pid::from_child(&server.child), Signal::INT).unwrap();
    assert_eq!(server.child.wait().unwrap().code(), Some(130));
    assert!(!has_files());
    drop(news);
}
