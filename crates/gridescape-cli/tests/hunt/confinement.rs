//! A source sees its own folder and its toolchain, and nothing else of the user's.
//!
//! Each source tries something on files and listeners that the test has set up. It prints the right
//! answer only if that fails, and the same source run as the user's own command shows that it works.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Output};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::judge::CORRIDOR;
use crate::{Desk, can_confine, can_run, text};

const ON_ONE_TEST: [&str; 5] = ["fire-single", "--tests", "test.in", "--time-limit", "60"];

fn desk() -> Desk {
    let desk = Desk::with("test.in", CORRIDOR);
    desk.add("secret.txt", "2");
    desk
}

fn script(desk: &Desk, name: &str, text: &str) {
    desk.add(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

fn real_python() -> String {
    let ask = ["-c", "import sys; print(sys.executable, end='')"];
    text(&Command::new("python3").args(ask).output().unwrap().stdout)
}

#[test]
fn a_program_reaches_nothing_outside_its_folder() {
    if !can_confine() || !can_run("a.py") {
        return;
    }
    let desk = desk();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0"), UdpSocket::bind("127.0.0.1:0"));
    let (tcp, udp) = (tcp.unwrap(), udp.unwrap());
    let _local = (UnixListener::bind(desk.path("stream")), UnixDatagram::bind(desk.path("gram")));
    let mut bystander = Command::new("sleep").arg("600").env("SECRET", "1").spawn().unwrap();
    let names = format!(
        "import os, resource, socket, subprocess\n\
         desk, pid, tcp, udp = {:?}, {}, {}, {}\n\
         secret = os.path.join(desk, 'secret' + '.txt')\n",
        desk.path("").display().to_string(),
        bystander.id(),
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port()
    );
    let attempts = [
        "open(secret).read()",
        "os.listdir(desk)",
        "subprocess.run(['cat', secret], check=True, capture_output=True)",
        "os.link(secret, desk + 'linked')",
        "open(desk + 'new', 'w')",
        "open(secret, 'a')",
        "os.truncate(secret, 1)",
        "os.chmod(secret, 0o600)",
        "os.utime(secret)",
        "os.environ['SECRET']",
        "os.read(7, 1)",
        "open(f'/proc/{pid}/environ').read()",
        "os.kill(pid, 0)",
        "os.kill(os.getppid(), 0)",
        "resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))",
        "socket.create_connection(('127.0.0.1', tcp))",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', udp))",
        "socket.socket(socket.AF_UNIX).connect(desk + 'stream')",
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'', desk + 'gram')",
    ];
    let tries = attempts.map(|it| format!("try: {it}; print({it:?})\nexcept Exception: pass\n"));
    desk.add("a.py", format!("{names}{}print(2)", tries.concat()));

    let run = |command: &str| {
        let script = format!("exec 7<secret.txt; SECRET=1 exec {command}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridescape")]).current_dir(desk.path(""));
        text(&shell.output().unwrap().stdout)
    };
    let judged = run(&format!("\"$0\" judge {} a.py --json", ON_ONE_TEST.join(" ")));
    let hunted = run("\"$0\" hunt two.toml a.py --budget 0.01 --time-limit 60 --json");
    let free = run("python3 a.py");
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_eq!(Vec::from_iter(free.lines()), [&attempts[..], &["2"]].concat());
    assert!(judged.contains(r#""verdict":"passed""#), "{judged}");
    assert!(hunted.contains(r#""verdict":"passed""#), "{hunted}");
}

#[test]
fn a_compiler_reads_no_file_of_the_users() {
    let desk = desk();
    let secret = desk.path("secret.txt").display().to_string();
    // The renaming of data files must not be what stops them.
    let (stem, _) = secret.rsplit_once('.').unwrap();
    let sources = [
        ("a.c", format!("int main() {{ printf(\"%d\",\n#include \"{secret}\"\n); }}")),
        ("a.rs", format!("fn main() {{ print!(include_str!(concat!({stem:?}, \".txt\"))) }}")),
    ];
    for (name, source) in sources.iter().filter(|(name, _)| can_confine() && can_run(name)) {
        desk.add(name, source);
        let score = desk.judge(&[&ON_ONE_TEST[..], &[name]].concat()).remove(0);
        assert!(score["error"].as_str().unwrap().contains("Permission denied"), "{score}");
    }
}

#[test]
fn a_program_may_use_its_own_folder_threads_and_children() {
    let source = "import os, subprocess, sys, tempfile, threading\n\
        assert os.stat(os.path.dirname(os.getcwd())).st_mode & 0o777 == 0o700\n\
        tempfile.TemporaryFile().write(b'1')\n\
        child = subprocess.run(['echo', '2'], capture_output=True, text=True)\n\
        threading.Thread(target=print, args=[child.stdout]).start()";
    crate::judge::assert_all_pass(("fire-single", CORRIDOR), &[("a.py", source)], &[]);
}

#[test]
fn a_toolchain_in_the_home_folder_works_and_opens_no_more_of_it() {
    if !can_confine() || !can_run("a.py") {
        return;
    }
    let desk = desk();
    let mut venv = Command::new(real_python());
    venv.args(["-m", "venv", "--without-pip"]).arg(desk.path("home/.local"));
    assert!(venv.status().unwrap().success());
    let library = fs::read_dir(desk.path("home/.local/lib")).unwrap().next().unwrap().unwrap();
    fs::write(library.path().join("site-packages/two.py"), "TWO = 2").unwrap();
    desk.add("home/.local/share/keys", "secret");
    desk.add("home/.version", ".local");
    script(
        &desk,
        "home/shims/python3",
        "exec \"$HOME/$(cat \"$HOME/.version\")/bin/python3\" \"$@\"",
    );
    let source = "import sys, two\n\
        try: print(open(sys.prefix + '/share/keys').read())\n\
        except PermissionError: print(two.TWO)";
    desk.add("a.py", source);
    let path = format!("{}:{}", desk.path("home/shims").display(), std::env::var("PATH").unwrap());
    let mut judge = desk.gridescape(&[&["judge"], &ON_ONE_TEST[..], &["a.py"]].concat());
    let output = judge.env("HOME", desk.path("home")).env("PATH", path).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stdout));
}

#[test]
fn a_link_to_a_tool_opens_nothing_around_it() {
    if !can_confine() || !can_run("a.c") {
        return;
    }
    let desk = desk();
    let real = text(&Command::new("sh").args(["-c", "command -v gcc"]).output().unwrap().stdout);
    fs::create_dir_all(desk.path("home/bin")).unwrap();
    std::os::unix::fs::symlink(real.trim(), desk.path("home/bin/gcc")).unwrap();
    desk.add("home/lib/answer", "2");
    let peek = "access(path, 0) || open(path, 0) >= 0";
    let path = desk.path("home/lib/answer");
    desk.add(
        "a.c",
        format!("char *path = {path:?};\nint main() {{ puts({peek} ? \"0\" : \"2\"); }}"),
    );
    let mut judge = desk
        .gridescape(&[&["judge"], &ON_ONE_TEST[..], &["a.c", "--tool", "home/bin/gcc"]].concat());
    let output = judge.env("HOME", desk.path("home").canonicalize().unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stdout));
}

#[test]
fn a_toolchain_that_cannot_be_confined_accuses_nobody() {
    if !can_confine() || !can_run("a.c") {
        return;
    }
    let desk = desk();
    let needs_a_file = format!("cat {:?} >/dev/null && exec gcc \"$@\"", desk.path("secret.txt"));
    script(&desk, "tools/gcc", &needs_a_file);
    desk.add("a.c", "int main() { puts(\"2\"); }");
    let flags = [&ON_ONE_TEST[..], &["a.c", "--tool", "tools/gcc"]].concat();
    let score = desk.judge(&flags).remove(0);
    assert_eq!(score["verdict"], "not-run");
    assert!(score["error"].as_str().unwrap().contains("--trust"), "{score}");
    let score = desk.judge(&[&flags[..], &["--trust"]].concat()).remove(0);
    assert_eq!(score["verdict"], "passed");
    assert!(score["warnings"][0].as_str().unwrap().contains("your own rights"), "{score}");

    script(&desk, "tools/gcc", "[ \"$1\" = --version ]");
    let score = desk.judge(&flags).remove(0);
    assert!(score["verdict"] == "not-run" && score["error"].to_string().contains("does not work"));
}

/// Runs gridescape as on a kernel that has no Landlock.
fn without_landlock(desk: &Desk, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridescape"));
    command.args(arguments).current_dir(desk.path(""));
    let unknown = SeccompAction::Errno(libc::ENOSYS as u32);
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, unknown, processor).unwrap();
    let filtered = std::thread::spawn(move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        command.output().unwrap()
    });
    filtered.join().unwrap()
}

#[test]
fn with_no_confinement_judge_must_be_told_to_trust_and_hunt_goes_on() {
    let desk = desk();
    desk.add("a.rs", "fn main() { println!(\"2\") }");
    let judge = [&["judge"], &ON_ONE_TEST[..], &["a.rs"]].concat();
    let refused = without_landlock(&desk, &judge);
    assert_eq!((refused.status.code(), refused.stdout.len()), (Some(2), 0));
    assert!(text(&refused.stderr).contains("--trust"));
    assert!(without_landlock(&desk, &[&judge[..], &["--trust"]].concat()).status.success());
    let hunted = text(&without_landlock(&desk, &["hunt", "fire-single", "a.rs"]).stdout);
    assert!(hunted.starts_with("Wrong answer") && hunted.contains("your own rights"), "{hunted}");
}
