//! Many runs of a woven source in one process, by a driver in `harness/`.
//!
//! A driver reads the file `tasks`, and adds a line of JSON for each to the file `recordings`.

use std::fs::{self, File};
use std::process::Stdio;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, ensure};
use gridescape::message;
use gridescape_hunt::calls::{self, CALLS, SIZES, Wire};
use gridescape_hunt::hosted::Callee;
use gridescape_hunt::locking::lock;
use gridescape_hunt::workshop::{Bench, Recording, Task};
use gridescape_hunt::{Cancel, MOST_OUTPUT, RunLimits};
use serde_json::json;

use crate::data_files::INPUT;
use crate::executable::{Executable, read_text};
use crate::process::{self, clock};

const RECORDINGS: &str = "recordings";
/// Beyond a task's own time, a process has this long for its first recording, and for each other.
/// Only a first task is blamed for the end of a process, so that a busy machine blames none.
const START_UP: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(300);
const LONGEST_RUN: Duration = Duration::from_secs(3600);
/// The tasks of one process are cut off at this size, since it may not get through them.
const MOST_TASK_BYTES: usize = 8 << 20;

pub struct ProcessBench {
    pub driver: Executable,
    /// Empty if the source is compiled into the driver.
    pub scripts: Vec<String>,
    pub wire: Wire,
}

impl Bench for ProcessBench {
    fn run(&self, tasks: &[Task<'_>], cancel: Cancel<'_>) -> Result<Vec<Recording>> {
        let (mut recordings, mut was_lost) = (Vec::new(), false);
        while let rest @ [_, ..] = &tasks[recordings.len()..] {
            let done = self.start(rest, cancel)?;
            // An edit that ends a process would end the next one too, as would a source that has twice.
            let (choice, is_again) =
                (rest[0].choice, std::mem::replace(&mut was_lost, done.is_empty()));
            let alike =
                rest[1..].iter().take_while(|it| it.choice == choice && (choice > 0 || is_again));
            let lost = if done.is_empty() { 1 + alike.count() } else { 0 };
            recordings.resize(recordings.len() + lost, Recording::default());
            recordings.extend(done.into_iter().take(rest.len()));
        }
        Ok(recordings)
    }
}

impl ProcessBench {
    /// The recordings of as many of `tasks` as one process gets through.
    fn start(&self, tasks: &[Task<'_>], cancel: Cancel<'_>) -> Result<Vec<Recording>> {
        let folder = self.driver.run_folder()?;
        let path = |name: &str| folder.path().join(name);
        let mut command = self.driver.set_up(&self.driver.artifact.command, folder.path(), &[])?;
        command.stdout(Stdio::null()).stderr(Stdio::null());
        fs::write(path("tasks"), self.write_tasks(tasks)?)?;
        fs::write(path(RECORDINGS), "")?;

        let (mut recordings, errors) =
            ([File::open(path(RECORDINGS))?], File::create(path("errors"))?);
        let time = tasks.iter().map(|it| it.time).max().unwrap_or_default();
        let progress = Mutex::new((0, clock() + START_UP + time));
        let has_stalled = || {
            let (length, deadline) = &mut *lock(&progress);
            let now = fs::metadata(path(RECORDINGS)).map_or(0, |it| it.len());
            if std::mem::replace(length, now) != now {
                *deadline = clock() + PAUSE + time;
            }
            clock() > *deadline
        };
        let limits = RunLimits::GENEROUS.lasting(LONGEST_RUN);
        process::run(&mut command, (&recordings, &errors), limits, &|| cancel() || has_stalled())?;
        ensure!(!cancel(), message!("hunt-cancelled", "the hunt was cancelled"));

        let text = read_text(&mut recordings[0], MOST_OUTPUT)?;
        let mut done = Vec::from_iter(text.lines().map_while(|it| serde_json::from_str(it).ok()));
        if let Some(function) = self.driver.function() {
            for Recording { output, .. } in &mut done {
                *output = function.read_answers(output).unwrap_or_default();
            }
        }
        Ok(done)
    }

    fn write_tasks(&self, tasks: &[Task<'_>]) -> Result<String> {
        let function = self.driver.function();
        let stand_ins = self.driver.supplied.iter().map(|it| it.stand_in.as_str());
        let names = Vec::from_iter([INPUT].into_iter().chain(stand_ins));
        let mut text = match self.scripts.is_empty() {
            true => String::new(),
            false => {
                json!({ "function": function.map(Callee::of), "files": names }).to_string() + "\n"
            }
        };
        let mut last = None;
        for &Task { choice, inputs, answers, steps, time } in tasks {
            let input = match function {
                Some(function) => function.write_calls(inputs, self.wire)?,
                None => inputs.concat(),
            };
            if let Some(script) = self.scripts.get(choice) {
                let source = (last.replace(choice) != Some(choice)).then_some(script);
                text += &(json!({ "source": source, "input": input, "steps": steps }).to_string()
                    + "\n");
            } else {
                let sizes = self.driver.artifact.needs_sizes.then(|| calls::write_sizes(answers));
                let mut files = Vec::from_iter(names.iter().map(|&name| (name, input.as_str())));
                if function.is_some() {
                    files = vec![(INPUT, ""), (CALLS, &input)];
                    files.extend(sizes.as_deref().map(|sizes| (SIZES, sizes)));
                }
                let (milliseconds, prints) = (time.as_millis(), u8::from(function.is_none()));
                text += &format!("{choice} {steps} {milliseconds} {prints} {}\n", files.len());
                text.extend(
                    files.iter().map(|(name, bytes)| format!("{name} {}\n{bytes}", bytes.len())),
                );
            }
            if text.len() > MOST_TASK_BYTES {
                break;
            }
        }
        Ok(text)
    }
}
