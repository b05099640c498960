//! Regions and spreads on rows of bits, against a plain queue.

use std::collections::VecDeque;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{assert_balanced, instruction_sets, maps, seeds};
use crate::Board;
use crate::search::bit_rows::BitRows;
use crate::search::runs::{Joining, Runs};

/// The walls of a walking level as 0, and its ground as 1 or now and then 2.
fn board(seed: u64, random: &mut ChaCha8Rng, one_in: u32) -> Board<u8> {
    let level = maps::walking(seed);
    let mut board = Board::new(level.width(), level.height(), 1, 0);
    for cell in level.positions().filter(|&cell| level.tile(cell).is_ground()) {
        board[cell] = 1 + u8::from(random.next_u32().is_multiple_of(one_in));
    }
    board
}

fn plain_labels(board: &Board<u8>, joining: Joining<'_>) -> Vec<u32> {
    let (mut labels, mut count) = (vec![0; board.area()], 0);
    for first in board.indices().filter(|&cell| board[cell] != 0) {
        let mut stack = Vec::from_iter((labels[first] == 0).then_some(first));
        count += stack.len() as u32;
        while let Some(cell) = stack.pop() {
            labels[cell] = count;
            let upright = board.neighbors(cell).filter(|next| next.abs_diff(cell) == board.width);
            let upright = upright.filter(|_| joining.is_eight_way && board.height > 1);
            let corners = upright.flat_map(|next| {
                board.neighbors(next).filter(move |it| it / board.width == next / board.width)
            });
            let is_alike = |&next: &usize| joining.are_alike.is_none_or(|it| it(cell, next));
            let around = board.neighbors(cell).chain(corners).filter(is_alike);
            stack.extend(around.filter(|&next| board[next] != 0 && labels[next] == 0));
        }
    }
    labels
}

#[test]
fn runs_make_the_regions_of_a_plain_flood() {
    for seed in seeds(400) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut board = board(seed, &mut random, 2);
        let floors =
            [1, 2, 3].into_iter().rfind(|it| board.height.is_multiple_of(*it) && seed % 3 == 0);
        board.floors = floors.unwrap_or(1);
        board.height /= board.floors;
        let are_alike: &dyn Fn(usize, usize) -> bool = &|one, other| board[one] == board[other];
        let (is_eight_way, are_alike) = (seed % 2 == 0, (seed % 5 < 2).then_some(are_alike));
        let joining = Joining { height: board.height, is_eight_way, are_alike };
        let plain = plain_labels(&board, joining);
        for simd in instruction_sets() {
            let runs = Runs::with(
                simd,
                BitRows::with(simd, &board.cells, board.width, &[1..=1, 2..=9]),
                joining,
            );
            let (mut by_cell, mut by_run) = (Vec::<u32>::new(), vec![0; plain.len()]);
            runs.label(|row| by_cell.extend(row));
            runs.each(|cells, region| by_run[cells].fill(region + 1));
            assert!(by_cell == plain && by_run == plain, "seed {seed}, {simd:?}");
            assert_eq!(Some(runs.count as u32), plain.iter().copied().max());
        }
    }
}

#[test]
fn a_spread_ends_when_a_plain_queue_does() {
    let mut lasts = Vec::new();
    for seed in seeds(1500) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut board = board(seed, &mut random, [3, 40, 500][seed as usize % 3]);
        let mut queue = VecDeque::from_iter(board.find_all(2).map(|cell| (cell, 0)));
        let (mut unreached, mut last) = (board.clone(), 0);
        while let Some((cell, time)) = queue.pop_front() {
            for next in board.neighbors(cell) {
                if std::mem::replace(&mut unreached[next], 0) == 1 {
                    queue.push_back((next, time + 1));
                }
            }
            last = time;
        }
        if seed % 2 == 0 {
            unreached.find_all(1).for_each(|cell| board[cell] = 0);
        }
        let plain = (seed % 2 == 0 || unreached.find_all(1).next().is_none()).then_some(last);
        for simd in instruction_sets() {
            let [open, sources] =
                [1..=2, 2..=2].map(|it| BitRows::with(simd, &board.cells, board.width, &[it]));
            assert_eq!(open.spread_with(simd, &sources), plain, "seed {seed}, {simd:?}");
        }
        lasts.push(plain);
    }
    assert_balanced(&lasts, 1500);
}
