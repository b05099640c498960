//! A hunt never passes a program on too little, nor accuses one that is only slow.

use std::time::Duration;

use gridescape_hunt::{Settings, Verdict};

use crate::{LIMITS, Simulated, area, json, simulate};

#[test]
fn a_slow_starter_meets_the_smallest_map_before_any_large_one() {
    let wrong = simulate("fire-single", |level, _, reply| {
        if area(level) == 1 {
            reply.text = "IMPOSSIBLE".into();
        }
    });
    let program = Simulated { start_up: 0.4, ..wrong };
    assert_eq!(program.json()["input"], "1 1\nJ\n");
    assert!(program.runs.lock().unwrap().iter().all(|(input, _)| input.len() < 100_000));
}

#[test]
fn without_a_budget_every_kind_runs_however_slow_the_program() {
    let program = Simulated { start_up: 3.0, ..simulate("flood", |_, _, _| {}) };
    let report = program.hunt(None);
    assert!(report.headline().to_string().starts_with("Passed"));
    assert_eq!(json(&report)["complete"], true);
    assert!(report.kinds.iter().any(|kind| kind.name.starts_with("largest") && kind.maps > 0));
    assert!(report.notes()[0].to_string().contains("no proof"));
}

#[test]
fn a_budget_that_ends_too_soon_is_inconclusive() {
    let report = simulate("flood", |_, _, _| {}).hunt(Some(Duration::from_millis(100)));
    assert_eq!((report.verdict(), &json(&report)["complete"]), (Verdict::Passed, &false.into()));
    assert!(report.headline().to_string().starts_with("Inconclusive"));
    assert!(report.notes()[0].to_string().contains("largest"));
}

#[test]
fn a_hang_is_shrunk_under_short_limits_and_confirmed_once() {
    let program = simulate("labyrinth", |_, _, reply| {
        reply.seconds = if reply.text.starts_with("NO") { f64::INFINITY } else { 0.0 };
    });
    let report = program.json();
    assert_eq!(report["verdict"], "timeout");
    let map = &program.problem.parse(report["input"].as_str().unwrap()).unwrap()[0];
    assert_eq!(area(map), 3);
    assert!(report["pattern"].as_str().unwrap().contains("where there is no escape"), "{report}");
    let runs = program.runs.lock().unwrap();
    assert_eq!(runs.iter().filter(|(_, time)| *time > Duration::from_secs(2)).count(), 1);
}

#[test]
fn a_program_that_passes_only_the_short_limits_is_not_accused() {
    let program = simulate("flood", |level, _, reply| {
        reply.seconds = if (100..2000).contains(&area(level)) { 9.0 } else { 0.0 };
    });
    let report = program.json();
    assert_eq!((&report["verdict"], &report["complete"]), (&"passed".into(), &true.into()));
}

#[test]
fn a_hunt_can_be_cancelled() {
    let program = simulate("flood", |_, _, _| {});
    let cancel = &|| program.runs.lock().unwrap().len() >= 5;
    let settings = Settings { cancel, ..Settings::new(LIMITS, &|| Duration::ZERO) };
    let error = gridescape_hunt::hunt(&program.problem, &program, &settings).err().unwrap();
    assert_eq!(error.to_string(), "the hunt was cancelled");
    assert_eq!(program.runs.lock().unwrap().len(), 5);
}
