//! The flames and the runner share one queue, the flames in front.

use std::collections::VecDeque;

fn escape(mut grid: Vec<Vec<u8>>, queue: &mut VecDeque<(usize, usize, u32)>) -> Option<u32> {
    let (height, width) = (grid.len(), grid[0].len());
    queue.clear();
    for kind in [b'F', b'J'] {
        for r in 0..height {
            queue.extend((0..width).filter(|&c| grid[r][c] == kind).map(|c| (r, c, 0)));
        }
    }
    while let Some((r, c, time)) = queue.pop_front() {
        for (nr, nc) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if nr >= height || nc >= width {
                if grid[r][c] == b'J' {
                    return Some(time + 1);
                }
            } else if grid[nr][nc] == b'.' {
                grid[nr][nc] = grid[r][c];
                queue.push_back((nr, nc, time + 1));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut queue = VecDeque::new();
    for _ in 0..words.next().unwrap().parse::<usize>().unwrap() {
        let height: usize = words.next().unwrap().parse().unwrap();
        let grid = words.by_ref().skip(1).take(height).map(Vec::from).collect();
        match escape(grid, &mut queue) {
            Some(time) => println!("{time}"),
            None => println!("IMPOSSIBLE"),
        }
    }
}
