//! Several levels in one text.

use gridescape::Level;
use gridescape::format::ReadError;
use gridescape_problems::{Format, Reader};

#[test]
fn a_text_is_split_at_headers_and_between_starts() {
    for (text, heights) in [
        ("@>//@./.>//>@", &[1, 2, 1][..]),
        ("@.//.>", &[2]),
        ("..//@.//.>", &[3]),
        ("@>/+++/par = 1/+++/@>//../+++/+++/>@", &[1, 2, 1]),
        ("+++/edge = 'exit'/+++/@//../@>", &[1, 2]),
        ("+++/[legend]/'+' = {}/+++/@.>/+++/+++/...", &[4]),
        ("+++/[legend]/'+' = {}/+++/@>/+++/+++/@>", &[1, 1]),
        ("Level 1/@.......>//Level 2//@.......>//Level 3/+++/+++/@>", &[1, 1, 1]),
        ("```/@>//>@/```", &[1, 1]),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let text = text.replace('/', end);
            let levels: Result<Vec<Level>, _> = Reader::detect(text.as_bytes()).unwrap().collect();
            let levels = levels.unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(Vec::from_iter(levels.iter().map(Level::height)), heights, "{text:?}");
            assert_eq!(text.parse::<Level>().is_ok(), heights.len() == 1, "{text:?}");
            assert_eq!(Level::read_all(text.as_bytes()).unwrap(), levels);
        }
    }
}

#[test]
fn levels_longer_than_the_buffer_are_split_too() {
    let level = format!("{}@{}\n\n", format!("{}\n", ".".repeat(500)).repeat(400), ">".repeat(499));
    let levels = Format::Level.parse(level.repeat(3)).unwrap();
    assert_eq!(Vec::from_iter(levels.iter().map(Level::height)), [401; 3]);
}

#[test]
fn a_fault_among_levels_has_its_true_place() {
    for (text, place, words) in [
        ("@>//..//@>", (5, 1), "second start"),
        ("@>//@>//.>", (5, 1), "no start"),
        ("@>/+++/edge = 'void'/+++", (2, 1), "no header is open"),
        ("+++/legend.z = {}/+++/@z>//@z>", (6, 2), "not in the legend"),
        ("+++/win = 'items'/+++/@.//  .>", (6, 4), "exit"),
        ("+++/win = 'items'/+++/@.//../../.>", (8, 2), "exit"),
    ] {
        let read = Format::Level.parse(text.replace('/', "\n"));
        let Err(ReadError::Invalid(fault)) = read else { panic!("{text}: {read:?}") };
        assert!(
            (fault.line, fault.column) == place && fault.cause.to_string().contains(words),
            "{text}: {fault}"
        );
    }
}
