//! A game in the terminal, with undo and hints.
//!
//! `cargo run -p gridescape --example play [FILE.level]`

use std::error::Error;
use std::{env, fs, io};

use gridescape::{Feature, Game, Level, Outcome, Position, Route, Session, Solver, Tile};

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
    let mut session = Session::new(text.parse::<Level>()?);
    let mut solver = Solver::new();

    println!("Type moves (u, d, l, r), h for a hint or z to undo, and press Enter.");
    show(&session.game());
    for line in io::stdin().lines() {
        match line?.trim() {
            "h" => match solver.solve_from(&session.game())? {
                Some(hint) => println!("{} wins at second {}.", hint.route, hint.time),
                None => println!("There is no way out from here; undo."),
            },
            "z" => _ = session.undo(),
            moves => match moves.parse::<Route>() {
                Ok(route) => {
                    // A real game would animate each event here.
                    if route.iter().any(|it| session.make(it, |_event| {}) == Outcome::Blocked) {
                        println!("That way is blocked.");
                    }
                }
                Err(error) => println!("{error}"),
            },
        }
        show(&session.game());
        if session.state().outcome() == Outcome::Escaped {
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
        _ => match game.tile(cell) {
            tile if tile == *level.tile(cell) => level.symbol(cell),
            tile if tile.feature() == Some(&Feature::Block) => '$',
            tile if tile == Tile::HOLE => 'O',
            _ => '.',
        },
    };
    for row in 0..level.height() {
        println!(
            "{}",
            (0..level.width()).map(|column| symbol(Position::new(row, column))).collect::<String>()
        );
    }
    println!("Second {}: {:?}\n", game.clock(), game.outcome());
}
