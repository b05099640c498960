//! The file and Hunt are for the user who started the studio.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::server::Server;

const TEXT: &str = "+++\ntitle = 'Hush'\n+++\n@..>\n";

fn serve_file() -> (TempDir, Server) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hush.level");
    fs::write(&path, TEXT).unwrap();
    let server = Server::start(&[path.to_str().unwrap(), "--write"]);
    (folder, server)
}

#[test]
fn only_this_runs_secret_shows_or_replaces_the_file() {
    let ((folder, server), (_, earlier)) = (serve_file(), serve_file());
    let revision = server.startup()["file"]["revision"].take();
    let revision = revision.as_str().unwrap();
    let cut_short = format!("{}/", &server.page[..server.page.len() - 2]);
    for page in ["/", "/~/", &earlier.page, &cut_short] {
        let start = server.get(&format!("{page}start.json"));
        assert_eq!(start.json()["withheld"], true, "{page}");
        assert!(["hush", revision].iter().all(|it| !start.text().to_lowercase().contains(it)));
        let saved = server.post(&format!("{page}api/save?revision={revision}"), "@>\n");
        assert_eq!(saved.refusal(), "403 no_secret", "{page}");
        let read = server.post(&format!("{page}api/read"), "@>").json();
        assert_eq!(read["level"]["rows"], json!(["@>"]));
    }
    assert_eq!(fs::read_to_string(folder.path().join("hush.level")).unwrap(), TEXT);
}

#[test]
fn only_this_runs_secret_runs_code() {
    let (server, earlier) = (Server::start(&[]), Server::start(&[]));
    for page in ["/", "/~/", &earlier.page] {
        assert_eq!(server.post(&format!("{page}api/hunt"), "{}").refusal(), "403 no_rights");
        assert_eq!(server.get(&format!("{page}start.json")).json()["withheld"], false);
    }
    assert!(server.post(&format!("{}api/hunt", server.page), "{}").text().contains("malformed"));
}

#[cfg(target_os = "linux")]
#[test]
fn another_user_gains_nothing_from_the_secret() {
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    if !rustix::process::geteuid().is_root() {
        return eprintln!("skipped: only root can act as another user");
    }
    let ((_folder, with_file), bare) = (serve_file(), Server::start(&[]));
    for (server, method, route, user, expected) in [
        (&with_file, "GET", "start.json", 0, "hush.level"),
        (&with_file, "GET", "start.json", NOBODY, r#""withheld":true"#),
        (&bare, "POST", "api/hunt", 0, "malformed"),
        (&bare, "POST", "api/hunt", NOBODY, "no_rights"),
    ] {
        let (port, page, host) = (server.port, &server.page, server.host());
        let request =
            format!("{method} {page}{route} HTTP/1.0\r\n{host}\r\nContent-Length: 0\r\n\r\n");
        let script =
            format!("exec 3<>/dev/tcp/127.0.0.1/{port}; printf %s '{request}' >&3; cat <&3");
        let mut shell = std::process::Command::new("/bin/bash");
        let reply = shell.uid(user).current_dir("/").args(["-c", &script]).output().unwrap();
        assert!(String::from_utf8(reply.stdout).unwrap().contains(expected), "{user}");
    }
}
