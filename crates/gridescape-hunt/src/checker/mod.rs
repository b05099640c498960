//! Judging a run as the problem's judge would: word by word, and any right route will do.

mod route;
mod template;

use gridescape::{Message, message};
pub use route::{Rereading, Rereadings};
pub use template::{Claim, claim_of};

use crate::limits::RunLimits;
use crate::program::{Ending, MOST_OUTPUT, Run};
use crate::test::Test;

/// What a judge says of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// Right, but so little over its time that the judge might go either way.
    TooClose,
    WrongAnswer,
    Crash,
    Timeout,
    OutOfMemory,
}

impl Verdict {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::TooClose => "too-close",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::OutOfMemory => "out-of-memory",
        }
    }

    /// Whether it accuses the program.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Passed | Self::TooClose)
    }

    /// Whether it is for using too much. A search that never ends may get either.
    pub(crate) fn is_exhaustion(self) -> bool {
        matches!(self, Self::Timeout | Self::OutOfMemory)
    }
}

impl From<Verdict> for Message {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Passed => message!("verdict-passed", "Passed"),
            Verdict::TooClose => message!("verdict-too-close", "Too close"),
            Verdict::WrongAnswer => message!("verdict-wrong-answer", "Wrong answer"),
            Verdict::Crash => message!("verdict-crash", "Crash"),
            Verdict::Timeout => message!("verdict-timeout", "Timeout"),
            Verdict::OutOfMemory => message!("verdict-out-of-memory", "Out of memory"),
        }
    }
}

/// The way in which the answer for a map fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symptom {
    /// The claim is not the right one.
    Claim,
    /// Some claim of the input is not, and there is no telling which.
    Unplaced,
    /// The claim is right, but more follows it.
    Surplus,
    /// The claim is right, but not the white space around it.
    Layout,
    /// The number will do, but not the route.
    Route(Rereadings),
    Crash,
    Exhaustion,
}

/// Why a run fails.
#[derive(Clone)]
pub struct Fault {
    pub verdict: Verdict,
    pub symptom: Symptom,
    /// The first map that was not answered rightly, counted from 0.
    pub case: usize,
    /// What more there is to say than the two answers, as a clause.
    pub detail: Option<Message>,
}

impl Fault {
    /// Its detail, or else the limit that was passed, as a clause.
    pub fn describe(&self, limits: RunLimits) -> Option<Message> {
        let [limit, seconds] =
            [limits.time, limits.cutoff()].map(|it| it.as_secs_f64().to_string());
        let most = limits.memory >> 20;
        let limit = match self.verdict {
            Verdict::Timeout if limits.leeway.is_zero() => {
                Some(message!("hunt-over-time", "it runs for more than {seconds} s", seconds))
            }
            Verdict::Timeout => Some(message!(
                "hunt-far-over-time",
                "it runs for more than {seconds} s, and the limit is {limit} s",
                seconds,
                limit
            )),
            Verdict::OutOfMemory => {
                Some(message!("hunt-over-memory", "it uses more than {most} MiB", most))
            }
            _ => None,
        };
        self.detail.clone().or(limit)
    }

    /// Whether the output shows which case is at fault.
    pub fn is_of_one_case(&self) -> bool {
        matches!(self.symptom, Symptom::Claim | Symptom::Route(_))
    }
}

pub struct Checked {
    pub cases: Vec<CheckedCase>,
    pub fault: Option<Fault>,
}

#[derive(PartialEq, Eq)]
pub struct CheckedCase {
    pub right: Claim,
    pub claim: Claim,
    pub symptom: Option<Symptom>,
}

pub fn check(test: &Test, run: &Run) -> Checked {
    let Checked { mut cases, fault } = check_output(test, &run.output);
    let (verdict, symptom, detail) = match &run.ending {
        Ending::Finished => return Checked { cases, fault },
        Ending::Cancelled | Ending::Excused => return Checked { cases, fault: None },
        Ending::Crashed(how) => (Verdict::Crash, Symptom::Crash, Some(how.clone())),
        Ending::TimedOut => (Verdict::Timeout, Symptom::Exhaustion, None),
        Ending::OutOfMemory => (Verdict::OutOfMemory, Symptom::Exhaustion, None),
        Ending::AllocationFailed => {
            let detail =
                message!("output-no-memory", "it fails to get the memory that it asks for");
            (Verdict::OutOfMemory, Symptom::Exhaustion, Some(detail))
        }
        Ending::Flooded => {
            let most = MOST_OUTPUT >> 20;
            let detail = message!("output-flood", "it prints more than {most} MiB", most);
            (Verdict::WrongAnswer, Symptom::Exhaustion, Some(detail))
        }
    };
    let case = fault.map_or(cases.len() - 1, |fault| fault.case);
    for case in &mut cases[case..] {
        (case.claim, case.symptom) = (Claim::Nothing, Some(symptom));
    }
    Checked { cases, fault: Some(Fault { verdict, symptom, case, detail }) }
}

pub fn check_output(test: &Test, output: &str) -> Checked {
    let (problem, output) = (&test.problem, template::as_words(&test.problem, output));
    let words = Vec::from_iter(output.split_whitespace());
    let mut rest = &words[..];
    let (mut cases, mut first_wrong) = (Vec::new(), None);
    for (index, (solved, answer)) in test.maps.iter().zip(&test.answers).enumerate() {
        let answer = template::as_words(problem, answer);
        let answer = Vec::from_iter(answer.split_whitespace());
        let read =
            |words: &mut &[&str]| template::read(&problem.output, index + 1, answer.len(), words);
        let ((right, _), (claim, route)) = (read(&mut &answer[..]), read(&mut rest));
        let symptom = match (&claim, route) {
            (Claim::Nothing, _) => {
                Some((Symptom::Claim, Some(message!("output-nothing", "it gives no answer"))))
            }
            (_, Some(letters)) => {
                route::inspect(problem, solved, &claim, &letters).err().map(|it| {
                    // Where any route will do, the right number is the route's own.
                    let will_do =
                        claim == right || problem.output.any_route && solved.escape.is_some();
                    let rereadings =
                        || Symptom::Route(Rereadings::of(problem, solved, &claim, &letters));
                    (if will_do { rereadings() } else { Symptom::Claim }, Some(it))
                })
            }
            _ => (claim != right).then_some((Symptom::Claim, None)),
        };
        cases.push(CheckedCase {
            right,
            claim,
            symptom: symptom.as_ref().map(|&(symptom, _)| symptom),
        });
        first_wrong = first_wrong.or(symptom.map(|symptom| (index, symptom)));
    }
    let last = cases.len() - 1;
    let of_the_whole = match first_wrong {
        None if !rest.is_empty() => {
            Some((Symptom::Surplus, message!("output-surplus", "it prints more than the answers")))
        }
        None => check_lines(test, &output).map(|detail| (Symptom::Layout, detail)),
        Some(_) if last > 0 && words.concat() == test.answers.concat().replace([' ', '\n'], "") => {
            let detail = message!("output-run-together", "nothing separates its answers");
            Some((Symptom::Layout, detail))
        }
        Some(_) => None,
    };
    if let Some((symptom, detail)) = of_the_whole {
        cases[last].symptom = Some(symptom);
        first_wrong = Some((last, (symptom, Some(detail))));
    }
    let verdict = Verdict::WrongAnswer;
    let fault =
        first_wrong.map(|(case, (symptom, detail))| Fault { verdict, symptom, case, detail });
    Checked { cases, fault }
}

/// For output whose words are right. Blank lines and spaces are let pass.
fn check_lines(test: &Test, output: &str) -> Option<Message> {
    let shape = |text: &str| {
        let counts = text.lines().map(|line| line.split_whitespace().count());
        Vec::from_iter(counts.filter(|&words| words > 0))
    };
    if !test.problem.output.exact_lines {
        None
    } else if shape(output) != shape(&test.answers.join("\n")) {
        Some(message!("output-lines", "the judge wants each answer on a line of its own"))
    } else if !output[output.trim_end().len()..].contains('\n') {
        Some(message!("output-last-break", "the judge wants a line break after the last answer"))
    } else {
        None
    }
}
