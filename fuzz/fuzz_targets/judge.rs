//! The first byte picks a problem. What is read survives being written and read again, and what
//! the validator accepts is exactly what the writer writes.

#![no_main]

use gridescape::format::Format;
use gridescape::problem::Problem;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, input)) = input.split_first() else { return };
    let problem = &Problem::all()[usize::from(choice) % Problem::all().len()];
    let written = gridescape_fuzz::read(input, Format::Problem(problem)).map(|levels| {
        let written = problem.write(&levels).unwrap();
        assert_eq!(Format::Problem(problem).parse(&written).unwrap(), levels);
        written
    });
    if problem.validate(input).map_err(gridescape_fuzz::place).is_ok() {
        assert_eq!(written.unwrap().as_bytes(), input);
    }
});
