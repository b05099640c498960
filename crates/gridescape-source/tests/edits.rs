//! Each kind of slip has an edit that mends it, and says why.

use gridescape_source::Dialect::{self, *};
use gridescape_source::{Hints, Probes, Source};

const PYTHON: &str = r#"from collections import deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
sizes = []
def search(sr, sc):
    queue = deque([(sr, sc)])
    dist[sr][sc] = 1
    size = 0
    while queue:
        size += 1
        r, c = queue.popleft()
        for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= n or nc < 0 or nc >= m:
                continue
            if grid[nr][nc] != '#' and not dist[nr][nc]:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return size
sizes.append(search(0, 0))
sizes.sort()
print(max(sizes, default=0))
print(f"Escaped in {dist[n - 1][m - 1]} minute(s).")
"#;

const CPP: &str = r#"#include <bits/stdc++.h>
using namespace std;
int n, m, best, seen[102][102], high[102][102];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
int search(int keys) {
    queue<pair<int, int>> todo;
    todo.push({0, 0});
    todo.push({0, 1});
    while (!todo.empty()) {
        auto [y, x] = todo.front();
        todo.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            int gap = abs(high[ny][nx] - high[y][x]);
            if (seen[ny][nx] || (keys & 1) == 0 || gap) continue;
            seen[ny][nx] = 1;
            todo.push({ny, nx});
        }
    }
    return seen[n][m];
}
int main() {
    while (scanf("%d %d", &n, &m) == 2) {
        memset(seen, 0, sizeof seen);
        best = max(best, search(n));
    }
    return 0;
}
int turns(int facing, int way) {
    return abs(facing - way);
}
"#;

const JAVA: &str = r#"class Main {
    static boolean[][] seen = new boolean[50][50];
    static int count(int r, int c) {
        if (r < 0 || seen[r][c]) return 0;
        seen[r][c] = true;
        int area = 1;
        area += count(r, c + 1);
        area += count(r + 1, c);
        area += count(r - 1, c);
        return area;
    }
    static void walk(int[][] maze, int[] start) {
        maze[start[0]][start[1]] = 1;
        todo.add(start);
        while (todo.size() < maze[0].length) {
            int[] cell = todo.poll();
            int r = cell[0] + cell[2], c = cell[1];
            maze[r][c] = 1;
            todo.add(new int[] {r, c, cell[2]});
        }
    }
}
"#;

const JAVASCRIPT: &str = r#"function solution(maps) {
  const seen = Array.from({ length: h }, () => Array(w).fill(0));
  const sizes = [];
  const queue = [[0, 0]];
  while (queue.length) sizes.push(queue.shift());
  sizes.sort((a, b) => a - b);
  return sizes;
}
"#;

/// The right code, what a learner wrote in its place, and words of the sentence on it.
type Slip = (&'static str, &'static str, &'static str);

const SLIPS: &[(Dialect, &str, &[Slip])] = &[
    (
        Python,
        PYTHON,
        &[
            ("nr >= n", "nr > n", "both sides are equal"),
            (
                "nr < 0 or nr >= n or nc < 0",
                "nr <= 0 or nr >= n or nc <= 0",
                "both sides are equal",
            ),
            ("nc >= m", "nc >= n", "wrong name"),
            ("'#' and", "'#' or", "wrong operator"),
            ("!= '#'", "== '.'", "wrong value"),
            (" and not dist[nr][nc]", "", "holds too often"),
            ("queue.popleft()", "queue.pop()", "in the order in which they came"),
            ("n, m = map", "m, n = map", "wrong order"),
            ("append((nr, nc))", "append((nc, nr))", "wrong order"),
            ("dist[r][c] + 1", "dist[r][c]", "off by one"),
            ("[[0] * m for _ in range(n)]", "[[0] * m] * n", "the same list"),
            ("        size += 1\n", "", "`size += 1` is missing"),
            ("    return size", "        return size", "wrong place"),
            ("sizes.sort()\n", "", "out of order"),
            ("(sizes, default=0)", "(sizes)", "finding nothing"),
            (" minute(s).", " minutes", "wrong value"),
            ("    size = 0\n", "    size = 0\n    print(queue)\n", "`print(queue)` must go"),
        ],
    ),
    (
        Cpp,
        CPP,
        &[
            ("{1, 0, -1, 0}", "{1, 0, 1, 0}", "wrong value"),
            (" || gap)", ")", "holds too seldom"),
            ("[102][102], high[102][102]", "[50][50], high[50][50]", "too small"),
            ("        todo.pop();\n", "", "`todo.pop();` is missing"),
            ("    todo.push({0, 1});\n", "", "is missing"),
            ("            seen[ny][nx] = 1;\n", "", "not marked"),
            (
                "abs(high[ny][nx] - high[y][x])",
                "high[ny][nx] - high[y][x]",
                "part of it is missing",
            ),
            ("abs(facing - way)", "facing - way", "part of it is missing"),
            ("(keys & 1) == 0", "keys & 1 == 0", "applied in the wrong order"),
            ("        memset(seen, 0, sizeof seen);\n", "", "used again"),
            ("max(best, search(n))", "search(n)", "not the best"),
            ("    return 0;", "    return 1;", "exit status"),
        ],
    ),
    (
        Java,
        JAVA,
        &[
            ("r < 0 || ", "", "holds too seldom"),
            ("= true", "= false", "wrong word"),
            ("maze[0].length", "maze.length", "wrong name"),
            ("        maze[start[0]][start[1]] = 1;\n", "", "not marked"),
            ("c, cell[2]}", "c, 0}", "wrong value"),
            ("        area += count(r - 1, c);\n", "", "is missing"),
        ],
    ),
    (
        JavaScript,
        JAVASCRIPT,
        &[
            (
                "Array.from({ length: h }, () => Array(w).fill(0))",
                "Array(h).fill(Array(w).fill(0))",
                "the same list",
            ),
            ("queue.shift()", "queue.pop()", "in the order in which they came"),
            ("sort((a, b) => a - b)", "sort()", "as text"),
        ],
    ),
];

fn hints() -> Hints {
    let words = ["#", ".", "Escaped in ", " minute(s)."].map(String::from).into();
    Hints { words, sizes: vec![102], layers: vec![2] }
}

#[test]
fn each_slip_is_mended_with_the_sources_own_line_breaks() {
    let mut unmended = Vec::new();
    for &(dialect, right, slips) in SLIPS {
        for (&(old, new, words), line_break) in
            slips.iter().flat_map(|it| [(it, "\n"), (it, "\r\n")])
        {
            assert!(right.contains(old), "{old}");
            let [wrong, right] =
                [&right.replacen(old, new, 1), right].map(|it| it.replace('\n', line_break));
            let source = Source::parse(&wrong, dialect).unwrap();
            let edit = source.edits(&hints()).into_iter().find(|it| it.apply(&source) == right);
            let sentence = edit.map(|it| it.describe(&source).to_string());
            if !sentence.as_ref().is_some_and(|it| it.contains(words)) {
                unmended.push((old, line_break, sentence));
            }
        }
    }
    assert!(unmended.is_empty(), "{unmended:#?}");
}

#[test]
fn a_source_that_is_cut_short_or_has_other_letters_is_edited_without_a_panic() {
    for &(dialect, right, _) in SLIPS {
        let text = right.replace("seen", "방문").replace("size", "크기").replace('#', "벽");
        let ends = text.char_indices().map(|it| it.0).step_by(61).chain([text.len()]);
        for source in ends.map(|end| Source::parse(&text[..end], dialect).unwrap()) {
            for edit in source.edits(&hints()) {
                assert_ne!(edit.apply(&source), source.text);
                assert!(edit.describe(&source).to_string().contains('`'));
            }
        }
    }
}

#[test]
fn an_entry_with_no_index_is_not_watched() {
    let text = "memo[()] = 0\nwhile todo:\n    seen[r][c] = memo[()]\n    todo.append(r)\n";
    let source = Source::parse(text, Python).unwrap();
    let names = Vec::from_iter(Probes::new(&source).sites.iter().map(|it| it.name));
    assert_eq!(names, ["seen", "todo"]);
}
