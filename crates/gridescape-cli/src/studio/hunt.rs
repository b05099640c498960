//! The page's Hunt on this machine: a pasted source, run as `gridescape hunt` runs a file.
//!
//! The reply is a line of JSON for each piece of news. The hunt ends when the page hangs up.

use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use gridescape::message;
use gridescape_hunt::locking::lock;
use gridescape_hunt::{Cancel, EntryPoint, Program, RightProgram, RunLimits, Settings};
use gridescape_problems::Problem;
use gridescape_run::{RunOptions, Runner, SourceFile, hunt_settings, is_interrupted};
use gridescape_studio::Refusal;
use gridescape_studio::hunt::{HuntOrder, PastedSource};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::{against, report};

pub struct Hunter {
    options: RunOptions,
    threads: usize,
    /// A hunt takes every core, so the next one waits.
    turn: Mutex<()>,
}

impl Hunter {
    pub fn new(may_run_unconfined: bool, threads: usize) -> Self {
        let options = RunOptions { may_run_unconfined, ..RunOptions::default() };
        Self { options, threads, turn: Mutex::default() }
    }

    /// Waits until no program runs, and keeps it so.
    pub fn idle(&self) -> MutexGuard<'_, ()> {
        lock(&self.turn)
    }

    pub fn respond(self: Arc<Self>, query: String, body: Vec<u8>) -> Response {
        let (sender, mut lines) = mpsc::unbounded_channel();
        std::thread::spawn(move || {
            let _turn = self.idle();
            let tell =
                |name: &str, news: Value| _ = sender.send(format!("{}\n", json!([name, news])));
            let cancel = || sender.is_closed() || is_interrupted();
            let order = HuntOrder::read(&query, &body, &tell);
            match order.and_then(|order| self.hunt(&order, &cancel)) {
                // The page must take this for a studio that has stopped, and not for a verdict.
                _ if cancel() => {}
                Ok(report) => tell("done", report),
                Err(refusal) => tell("refused", refusal.json(&query)),
            }
        });
        let lines = futures_util::stream::poll_fn(move |context| {
            lines.poll_recv(context).map(|line| line.map(anyhow::Ok))
        });
        ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
    }

    fn hunt(&self, order: &HuntOrder<'_>, cancel: Cancel<'_>) -> Result<Value, Refusal> {
        self.options.check_confinement().map_err(|_| {
            let message = message!(
                "studio-cannot-confine",
                "this system cannot confine programs, so pasted code could read and change your \
                 files. If you trust what you paste, start again with `gridescape studio --trust`"
            );
            Refusal::new(403, "unconfined", message)
        })?;
        let unbuilt =
            |error| Refusal::unanswerable("unbuilt", report::describe_in(order.language, &error));
        let source = file_of("solution", &order.source)?;
        // Nearly every source has a class of this name, which is not the function `solution`.
        let is_named =
            |problem: &Problem| source.function_names(problem).iter().any(|&it| it != "Solution");
        let build_for =
            |problem: &Arc<Problem>| Runner::new(problem, &self.options).build(&source, &[]);
        let function_for = |other: &Arc<Problem>| {
            let program = is_named(other).then(|| build_for(other))?.ok()?;
            Some(Rc::new(program) as Rc<dyn Program>)
        };
        let usual = Settings { cancel, ..hunt_settings(RunLimits::GENEROUS, self.threads) };

        if order.problem.function.is_some() && !is_named(&order.problem) && !source.may_have_main()
        {
            return Err(order.lacks_function(&function_for, &usual));
        }
        let program = Rc::new(build_for(&order.problem).map_err(|error| {
            // A function does not build for a problem that calls none, or another.
            if !is_named(&order.problem) {
                order.suggest(&function_for, &usual);
            }
            unbuilt(error)
        })?);
        let others = |other: &Arc<Problem>| match other.function {
            Some(_) => function_for(other),
            None => (program.entry() == EntryPoint::Main).then(|| program.clone() as _),
        };
        let runner = Runner::new(&order.problem, &self.options);
        let right = order.right.as_ref().map(|it| file_of("right", it)).transpose()?;
        let right =
            right.map(|it| against::build_right(&runner, &it, &[])).transpose().map_err(unbuilt)?;
        let right = right.as_ref().map(|it| RightProgram::new(&order.problem, it)).transpose()?;
        let workshop = program.workshop();
        let (limits, workshop, right) = (program.limits, workshop.as_deref(), right.as_ref());
        let settings = Settings { limits, workshop, right, ..usual };
        Ok(order.conclude(order.hunt(&*program, &others, settings)?, None))
    }
}

fn file_of(
    stem: &str,
    PastedSource { language, text }: &PastedSource,
) -> Result<SourceFile, Refusal> {
    SourceFile::pasted(stem, language, text).ok_or_else(|| Refusal::unknown(language, "a language"))
}
