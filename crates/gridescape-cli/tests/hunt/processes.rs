//! A program that misbehaves is ended whole, and leaves nothing behind.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::Desk;

/// Starts a child in its group and one that leaves it and is orphaned, and notes all three numbers.
const BREEDS: &str = "\
echo $$ >> pids
sleep 600 & echo $! >> pids
(setsid sleep 600 & echo $! >> pids)
";

fn hunt(desk: &Desk, flags: &[&str], script: &str) -> Value {
    desk.json(&[&["labyrinth"], flags, &["--", "sh", "-c", script]].concat())
}

/// A number may have passed to a stranger, who works in another folder.
fn is_running(desk: &Desk, pid: i32) -> bool {
    fs::read_link(format!("/proc/{pid}/cwd")).ok() == desk.path("").canonicalize().ok()
}

fn assert_all_ended(desk: &Desk) {
    let pids = fs::read_to_string(desk.path("pids")).unwrap();
    assert!(pids.lines().count() >= 3);
    for pid in pids.lines() {
        assert!(!is_running(desk, pid.parse().unwrap()), "{pid} is still running");
    }
}

#[test]
fn a_loop_times_out_and_its_children_end_with_it() {
    let desk = Desk::new();
    let report = hunt(&desk, &["--time-limit", "0.1"], &format!("{BREEDS} while :; do :; done"));
    assert_eq!(report["verdict"], "timeout");
    assert_all_ended(&desk);
}

#[test]
fn children_do_not_outlive_a_program_that_passes() {
    let desk = Desk::new();
    let script = format!("{BREEDS} '{}' answer labyrinth", env!("CARGO_BIN_EXE_gridescape"));
    assert_eq!(hunt(&desk, &["--budget", "0.3"], &script)["verdict"], "passed");
    assert_all_ended(&desk);
}

#[test]
fn a_sleeper_that_never_reads_times_out() {
    assert_eq!(hunt(&Desk::new(), &["--time-limit", "0.1"], "sleep 600")["verdict"], "timeout");
}

#[test]
fn a_flood_is_a_wrong_answer() {
    let report = hunt(&Desk::new(), &[], "yes NO");
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(report["detail"], "it prints more than 16 MiB");
}

#[test]
fn a_flood_of_errors_is_no_fault() {
    let answer = format!("'{}' answer labyrinth", env!("CARGO_BIN_EXE_gridescape"));
    let script = format!("head -c 40000000 /dev/zero >&2; {answer}");
    assert_eq!(hunt(&Desk::new(), &["--budget", "0.1"], &script)["verdict"], "passed");
}

#[test]
fn the_memory_of_children_counts() {
    let script = "head -c 200000000 /dev/zero | tail -c 200000000 | sleep 600";
    assert_eq!(hunt(&Desk::new(), &["--memory-limit", "20M"], script)["verdict"], "out-of-memory");
}

#[test]
fn an_interrupt_ends_everything() {
    for signal in [Signal::INT, Signal::TERM] {
        let (desk, script) = (Desk::new(), format!("{BREEDS} touch ready; wait"));
        let arguments = ["fire", "--time-limit", "600", "--", "sh", "-c", &script];
        let mut hunt = desk.command(&arguments).stdout(Stdio::null()).spawn().unwrap();
        while !desk.path("ready").exists() {
            assert!(hunt.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&hunt), signal).unwrap();
        assert_eq!(hunt.wait().unwrap().code(), Some(130));
        assert_all_ended(&desk);
        desk.assert_tidy();
    }
}

#[test]
fn a_child_that_the_shell_left_is_spared() {
    let desk = Desk::new();
    let script =
        "sleep 600 & echo $! > pids; exec \"$0\" hunt ice --budget 0.1 -- \"$0\" answer ice";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_gridescape")]).current_dir(desk.path(""));
    assert!(shell.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    let pid = fs::read_to_string(desk.path("pids")).unwrap().trim().parse().unwrap();
    assert!(is_running(&desk, pid));
    kill_process(Pid::from_raw(pid).unwrap(), Signal::KILL).unwrap();
}
