//! A problem file, then perhaps a zero byte and an input. A file is refused with its place, or its
//! problem reads and writes like any other.

#![no_main]

use gridescape_problems::Problem;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let file = parts.next().unwrap_or_default();
    let Ok(problem) = Problem::read(file, "fuzz").map_err(gridescape_fuzz::place) else { return };
    gridescape_fuzz::read_input(parts.next().unwrap_or(problem.example.as_bytes()), &problem);
});
