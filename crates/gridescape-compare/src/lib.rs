//! The textbook algorithms, run side by side.
//!
//! Each is one short file over the same moves, which `StateSpace` takes from `Game`. They are written
//! to be read: the speed is in the library's engines.

mod a_star;
mod bfs;
mod dfs_best;
mod dfs_visited;
mod dijkstra;
mod floyd_warshall;
mod heuristic;
mod run;
mod space;
#[cfg(test)]
mod tests;

use std::time::Duration;

use gridescape::{Level, Message, Position, message};
pub use run::AlgorithmRun;
use run::Weakness;
use space::StateSpace;
pub use space::{Cutoff, FoundEscape, Limit, SearchResult};

pub struct Algorithm {
    /// Its name for programs.
    pub name: &'static str,
    title: fn() -> Message,
    pub complexity: &'static str,
    /// An exact algorithm has none.
    weakness: Option<Weakness>,
    search: fn(&mut StateSpace<'_>) -> SearchResult,
}

pub static ALGORITHMS: [Algorithm; 6] = [
    Algorithm {
        name: "bfs",
        title: || "BFS".into(),
        complexity: "O(V + E)",
        weakness: Some(Weakness::CountsMoves),
        search: bfs::search,
    },
    Algorithm {
        name: "dfs-visited",
        title: || message!("algorithm-dfs-visited", "DFS, visited marks"),
        complexity: "O(V + E)",
        weakness: Some(Weakness::TakesTheFirstWay),
        search: dfs_visited::search,
    },
    Algorithm {
        name: "dfs-best",
        title: || message!("algorithm-dfs-best", "DFS, best distances"),
        complexity: "O(T · E)",
        weakness: None,
        search: dfs_best::search,
    },
    Algorithm {
        name: "dijkstra",
        title: || message!("algorithm-dijkstra", "Dijkstra"),
        complexity: "O(E log V)",
        weakness: None,
        search: dijkstra::search,
    },
    Algorithm {
        name: "a-star",
        title: || "A*".into(),
        complexity: "O(E log V)",
        weakness: None,
        search: a_star::search,
    },
    Algorithm {
        name: "floyd-warshall",
        title: || message!("algorithm-floyd-warshall", "Floyd–Warshall"),
        complexity: "O(V³)",
        weakness: None,
        search: floyd_warshall::search,
    },
];

impl Algorithm {
    /// Its name for people.
    pub fn title(&self) -> Message {
        (self.title)()
    }

    /// Searches `level` within `limit`, and shows `watch` the cell of each state as it is expanded.
    /// `clock` is the host's time since any fixed moment.
    pub fn run(
        &self,
        level: &Level,
        limit: Limit,
        clock: &dyn Fn() -> Duration,
        mut watch: impl FnMut(Position),
    ) -> AlgorithmRun {
        let began = clock();
        let elapsed = || clock().saturating_sub(began);
        let mut space = StateSpace::new(level, limit, &elapsed, &mut watch);
        let answer = (self.search)(&mut space);
        let (expanded, elapsed) = (space.expanded(), elapsed());
        AlgorithmRun { answer, expanded, elapsed, weakness: self.weakness, visits: space.visits }
    }
}
