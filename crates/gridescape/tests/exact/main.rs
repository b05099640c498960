//! Every answer of the library, held to a brute force over the plain rules on levels that mix all.

#[allow(dead_code, reason = "the tests of `check` use the rest")]
mod brute_force;
#[expect(dead_code, reason = "the engines' own tests use the other kinds of level")]
mod levels;
mod moving_parts;
mod oracle;
mod search;
