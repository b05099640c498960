//! Reading how and where a program crashed from what its runtime printed.

use std::process::ExitStatus;

use gridescape::{Message, message};
use gridescape_hunt::{CrashSite, Ending, Run};

use crate::build::Copies;
use crate::tokens::is_in_word;

/// What runtimes print when they fail to allocate.
const OUT_OF_MEMORY_SIGNS: [&str; 8] = [
    "java.lang.OutOfMemoryError",
    "System.OutOfMemoryException",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "runtime: out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
];
/// What stands between a file's name and a line's number: in most traces, in Python's, in .NET's.
const LINE_MARKS: [&str; 3] = [":", "\", line ", ":line "];
/// The error follows one of these, on the same line.
const ERROR_MARKS: [&str; 6] = [
    "runtime error: ",
    "ERROR: AddressSanitizer: ",
    "what():",
    "panic: ",
    "fatal error: ",
    ": Assertion ",
];
/// How runtimes word a refusal by the system.
const DENIAL_SIGNS: [&str; 4] = ["Permission denied", "Operation not permitted", "EACCES", "EPERM"];
/// What AddressSanitizer reports when it is short of room, as a program built without it need not be.
const SANITIZERS_OWN: [&str; 4] = ["stack-overflow", "out of memory", "allocat", "SEGV"];
/// Python's trace, unlike the others, ends at the crash.
const PYTHON_TRACE: &str = "Traceback (most recent call last)";

pub fn ending(status: ExitStatus, errors: &str) -> Ending {
    if status.success() {
        Ending::Finished
    } else if OUT_OF_MEMORY_SIGNS.iter().any(|sign| errors.contains(sign)) {
        Ending::AllocationFailed
    } else {
        Ending::Crashed(describe(status))
    }
}

/// Whether Java could not reserve its heap, as on a small or a 32-bit machine.
pub fn lacks_room_to_start(run: &Run) -> bool {
    let signs = ["during initialization of VM", "insufficient memory for the Java Runtime"];
    run.ending != Ending::Finished && signs.iter().any(|sign| run.output.contains(sign))
}

pub fn is_denial(errors: &str) -> bool {
    DENIAL_SIGNS.iter().any(|sign| errors.contains(sign))
}

/// Whether AddressSanitizer ended the program for a bad access that only it can see.
pub fn is_sanitizers_finding(errors: &str) -> bool {
    let headline =
        errors.split_once("ERROR: AddressSanitizer: ").and_then(|it| it.1.lines().next());
    headline.is_some_and(|line| !SANITIZERS_OWN.iter().any(|own| line.contains(own)))
}

fn describe(status: ExitStatus) -> Message {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGSEGV) {
        return message!(
            "program-segmentation-fault",
            "it ends with a segmentation fault: a bad index or pointer, or a stack overflow"
        );
    }
    match status.code() {
        Some(code) => message!("program-exit-status", "it ends with exit status {code}", code),
        None => {
            let signal = status.to_string().replacen("signal: ", "", 1);
            message!("program-signal", "it ends with signal {signal}", signal)
        }
    }
}

/// The innermost line of the user's own that `errors` names.
pub fn site(errors: &str, copies: &Copies) -> Option<CrashSite> {
    let mut lines: Vec<&str> = errors.lines().collect();
    if errors.contains(PYTHON_TRACE) {
        lines.reverse();
    }
    let (source, file, line) = lines.iter().find_map(|text| {
        copies.0.iter().find_map(|(_, source)| {
            let file = source.path.display().to_string();
            line_number(text, &file).map(|line| (source, file, line))
        })
    })?;
    let code = source.original.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
    let rust_panic = || lines.windows(2).find(|it| it[0].contains(" panicked at ")).map(|it| it[1]);
    let error = rust_panic().or_else(|| lines.iter().find_map(|text| error_in(text)));
    Some(CrashSite { file, line, code, error: error.map(|error| error.trim().to_owned()) })
}

pub fn line_number(text: &str, file: &str) -> Option<usize> {
    let (_, after) = text.split_once(file).filter(|(before, _)| !before.ends_with(is_in_word))?;
    LINE_MARKS.iter().find_map(|mark| {
        after.strip_prefix(mark)?.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    })
}

fn error_in(text: &str) -> Option<&str> {
    if let Some((_, error)) = ERROR_MARKS.iter().find_map(|mark| text.split_once(mark)) {
        // A sanitizer goes on with addresses, which tell a person nothing.
        let cuts = [" on address ", " on unknown address "];
        return Some(cuts.iter().find_map(|cut| error.split_once(cut)).map_or(error, |it| it.0));
    }
    // The name of an exception ends the line or has a colon, as in `IndexError: ...`.
    let head = text.split(": ").next()?;
    let name = head.rsplit(' ').next()?;
    let is_exception = ["Error", "Exception"].iter().any(|ending| name.ends_with(ending));
    (is_exception && !text.starts_with(char::is_whitespace))
        .then(|| &text[head.len() - name.len()..])
}
