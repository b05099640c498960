//! Many edits in one build, run on a bench, do what each does when it is built as the judge would.

use std::time::Duration;

use gridescape_hunt::workshop::Task;
use gridescape_hunt::{Ending, RunLimits};
use gridescape_problems::Problem;
use gridescape_run::{RunOptions, Runner, SourceFile};
use gridescape_source::{Hints, Source, Weave};

/// It has no array, so that no edit makes its behaviour undefined.
const BODY: &str = "
    int low = 2, high = 9, sum = 0;
    for (int at = low; at < high; at++) {
        if (at == 4 || sum > 20) continue;
        else if (at > 6) sum -= low;
        sum += at * 2 + 1;
    }
    while (high > low) high--;
";

/// A file's name, its tool, what goes around the body, and how many edits are compared.
const SOURCES: [(&str, &str, [&str; 2], usize); 2] = [
    (
        "a.c",
        "gcc",
        ["#include <stdio.h>\nint main(void) {", r#"printf("%d\n", sum + high); }"#],
        40,
    ),
    (
        "Main.java",
        "javac",
        [
            "class Main { public static void main(String[] words) {",
            "System.out.println(sum + high); } }",
        ],
        6,
    ),
];

#[test]
fn an_edit_that_is_chosen_as_the_program_runs_does_what_it_does_alone() {
    gridescape_run::adopt_programs();
    let (problem, folder) = (Problem::find("boj-2178").unwrap(), tempfile::tempdir().unwrap());
    let options = RunOptions { may_run_unconfined: true, ..RunOptions::default() };
    let (runner, inputs) = (Runner::new(&problem, &options), &["2 2\n11\n01\n".to_owned()]);
    for (name, tool, [head, tail], count) in SOURCES {
        if which::which(tool).is_err() {
            assert!(std::env::var_os("GRIDESCAPE_REQUIRE_TOOLS").is_none(), "{tool} is required");
            continue;
        }
        let path = folder.path().join(name);
        std::fs::write(&path, [head, BODY, tail].concat()).unwrap();
        let program = runner.build(&SourceFile::read(&path, &[]).unwrap(), &[]).unwrap();
        let workshop = program.workshop().unwrap();
        let source = Source::parse(workshop.original(), workshop.dialect()).unwrap();
        let mut edits = Vec::from_iter((1..).zip(source.edits(&Hints::default())));
        edits.retain(|(_, edit)| edit.is_switchable(&source) && edit.cost <= 4);
        let bench = loop {
            let mut weave = Weave::new(&source);
            edits.iter().for_each(|(choice, edit)| edit.offer(&source, &mut weave, *choice));
            let woven = weave.finish();
            match workshop.bench(vec![woven.text.clone()]).unwrap().map_err(|it| woven.blame(&it)) {
                Ok(bench) => break bench,
                Err(refused) if refused.is_empty() => panic!("no edit is blamed:\n{}", woven.text),
                Err(refused) => edits.retain(|it| !refused.contains(&it.0)),
            }
        };
        let task = |choice| Task {
            choice,
            inputs,
            answers: &[],
            steps: 1000,
            time: Duration::from_secs(60),
        };
        let recordings =
            bench.run(&Vec::from_iter(edits.iter().map(|it| task(it.0))), &|| false).unwrap();
        let (ended, stuck): (Vec<_>, Vec<_>) =
            edits.iter().zip(recordings).partition(|it| it.1.has_finished);
        assert!(ended.len() > count && stuck.iter().any(|it| it.1.steps == 1001), "{name}");
        for ((_, edit), recording) in ended.iter().step_by(ended.len() / count) {
            // Java refuses code that cannot be reached, which on a bench can be.
            let Some(alone) = workshop.build(&edit.apply(&source)).unwrap() else { continue };
            let run = alone.run(inputs, RunLimits::GENEROUS, &|| false).unwrap();
            assert_eq!(
                (run.ending, &run.output),
                (Ending::Finished, &recording.output),
                "{}",
                edit.describe(&source)
            );
        }
    }
}
