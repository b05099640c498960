//! A level file is refused with a place, or survives being written and read again.

#![no_main]

use gridescape::Level;
use gridescape_problems::Format;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for level in gridescape_fuzz::read(input, Format::Level).unwrap_or_default() {
        assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
    }
});
