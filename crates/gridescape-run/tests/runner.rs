//! The crate by itself, with the one compiler that is sure to be here. The command's tests of `hunt`
//! and `judge` cover the other languages, confinement and the limits.

use gridescape::Message;
use gridescape_hunt::{Ending, Program};
use gridescape_problems::Problem;
use gridescape_run::{CompileError, RunOptions, Runner, SourceFile};

#[test]
fn a_source_is_built_and_run_or_its_fault_is_told() {
    gridescape_run::adopt_programs();
    let (problem, folder) = (Problem::find("boj-2178").unwrap(), tempfile::tempdir().unwrap());
    let options = RunOptions { may_run_unconfined: true, ..RunOptions::default() };
    let (runner, path) = (Runner::new(&problem, &options), folder.path().join("mine.rs"));
    let build = |text: &str| {
        std::fs::write(&path, text).unwrap();
        runner.build(&SourceFile::read(&path, &[])?, &[])
    };

    let counter = build(r#"fn main() { print!("{}", std::io::stdin().lines().count()) }"#).unwrap();
    let run = counter.run(&["2 2\n11\n01\n".into()], counter.limits, &|| false).unwrap();
    assert_eq!((run.ending, &*run.output), (Ending::Finished, "3"));
    assert_eq!(counter.limits.memory, (192 + 16) << 20);

    let error = build("fn main() {\n    missing()\n}").err().unwrap();
    assert!(error.is::<CompileError>());
    assert!(error.to_string().contains(&format!("{}:2:5", path.display())), "{error}");

    let error = SourceFile::read(&folder.path().join("absent.rs"), &[]).err().unwrap();
    assert_eq!(error.downcast_ref().map(Message::code), Some("program-unreadable"));
    assert!(runner.command(&[]).is_err());
}
