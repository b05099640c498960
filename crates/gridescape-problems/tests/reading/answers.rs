//! Corners of the rules that judges test.

use gridescape::Solver;

use crate::format;

fn judged(problem: &str, input: &str) -> Option<u64> {
    Solver::new().time(&format(problem).parse(input.replace('/', "\n")).unwrap()[0]).unwrap()
}

#[test]
fn a_fireproof_exit_does_not_make_the_way_to_it_safe() {
    assert_eq!(judged("flood", "2 4/S..D/X*XX"), None);
    assert_eq!(judged("flood", "2 4/S..D/XXXX"), Some(3));
}

#[test]
fn a_stop_is_final_only_when_it_leaves_the_queue() {
    assert_eq!(judged("ice", "4 3/R991/11ER/T10R"), Some(1));
}

#[test]
fn a_wide_ice_map_can_be_crossed_for_nothing() {
    assert_eq!(judged("ice", "3 2/T0E/000"), Some(0));
}

#[test]
fn a_cell_may_be_left_but_not_entered_as_it_ignites() {
    assert_eq!(judged("fire", "1/2 1/@*"), Some(1));
    assert_eq!(judged("fire", "1/3 3/###/#@./##*"), None);
}
