//! Detection, with its short cuts, agrees with trying every format.

#![no_main]

use gridescape::format::{Format, Reader};
use gridescape::problem::Problem;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let detected = Reader::detect(input).map_err(gridescape_fuzz::place).ok();
    let detected = detected.map(|mut reader| reader.next().unwrap().unwrap());
    let formats = Problem::all().iter().map(Format::Problem).chain([Format::Level]);
    let fits: Vec<_> = formats.filter_map(|f| Reader::new(input, f).next().unwrap().ok()).collect();
    assert_eq!(detected.is_some(), !fits.is_empty());
    assert!(fits.iter().all(|level| Some(level) == detected.as_ref()), "{fits:?}");
});
