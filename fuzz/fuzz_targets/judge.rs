//! The first byte picks a problem of the catalogue, and the rest is its input.

#![no_main]

use gridescape_problems::Problem;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, input)) = input.split_first() else { return };
    let mut catalogue = Problem::catalogue();
    let problem = catalogue.nth(usize::from(choice) % catalogue.len()).unwrap();
    gridescape_fuzz::read_input(input, &problem);
});
