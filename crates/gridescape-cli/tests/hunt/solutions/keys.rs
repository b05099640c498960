//! A breadth-first search over a cell and a set of keys.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let grid: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let top = grid.iter().position(|row| row.contains(&b'0')).unwrap();
    let left = grid[top].iter().position(|&cell| cell == b'0').unwrap();
    let mut seen = vec![[[false; 64]; 50]; 50];
    let mut queue = vec![(top, left, 0_usize, 0_u32)];
    let mut head = 0;
    while let Some(&(r, c, held, time)) = queue.get(head) {
        head += 1;
        for (nr, nc) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            let keys = match grid.get(nr).and_then(|row| row.get(nc)) {
                None | Some(b'#') => continue,
                Some(b'1') => return println!("{}", time + 1),
                Some(door @ b'A'..=b'F') if held >> (door - b'A') & 1 == 0 => continue,
                Some(key @ b'a'..=b'f') => held | 1 << (key - b'a'),
                Some(_) => held,
            };
            if !std::mem::replace(&mut seen[nr][nc][keys], true) {
                queue.push((nr, nc, keys, time + 1));
            }
        }
    }
    println!("-1");
}
