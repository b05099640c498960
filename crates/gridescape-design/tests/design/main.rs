//! `check`, held to a brute force over the plain rules, and `generate`, held to `check`.

#[path = "../../../gridescape/tests/exact/brute_force.rs"]
mod brute_force;
mod check;
mod for_problems;
mod generate;
mod level_file;
#[expect(dead_code, reason = "the engine's tests use the other kinds of level")]
#[path = "../../../gridescape/tests/exact/levels.rs"]
mod levels;
mod measures;
