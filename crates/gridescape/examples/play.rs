//! A game in the terminal, with undo and hints.
//!
//! `cargo run -p gridescape --example play [FILE.level]`

use std::error::Error;
use std::{env, fs, io};

use gridescape::{Game, Level, Outcome, Position, Route, Solver};

const BUILT_IN: &str = "
    #########
    #*#@~~a##
    #.#.##~##
    #.#.#!~~#
    #.#.###A#
    #...##>.#
    #########
";

fn main() -> Result<(), Box<dyn Error>> {
    let text = env::args_os().nth(1).map_or(Ok(BUILT_IN.into()), fs::read_to_string)?;
    let level: Level = text.parse()?;
    let mut solver = Solver::new();
    let mut game = Game::new(&level);
    let mut history = Vec::new();

    println!("Type moves (u, d, l, r), h for a hint or z to undo, and press Enter.");
    show(&game);
    for line in io::stdin().lines() {
        match line?.trim() {
            "h" => match solver.solve_from(&game)? {
                Some(hint) => println!("{} wins at second {}.", hint.route, hint.time),
                None => println!("There is no way out from here; undo."),
            },
            "z" => game = history.pop().unwrap_or(game),
            moves => match moves.parse::<Route>() {
                Ok(route) => {
                    history.push(game.clone());
                    // A real game would animate each step here.
                    if game.replay(&route, |_step| {}) == Outcome::Blocked {
                        println!("That way is blocked.");
                    }
                }
                Err(error) => println!("{error}"),
            },
        }
        show(&game);
        if game.outcome() == Outcome::Escaped {
            break;
        }
    }
    Ok(())
}

fn show(game: &Game<'_>) {
    let level = game.level();
    let symbol = |cell: Position| match game.ignition(cell) {
        _ if cell == game.position() => '☺',
        Some(second) if second <= game.clock() => '*',
        _ => level.symbol(cell),
    };
    for row in 0..level.height() {
        println!(
            "{}",
            (0..level.width()).map(|column| symbol(Position::new(row, column))).collect::<String>()
        );
    }
    println!("Second {}: {:?}\n", game.clock(), game.outcome());
}
