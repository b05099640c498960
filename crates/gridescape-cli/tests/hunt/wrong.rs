//! The wrong solutions. Each is a right one from `solutions/` with one slip written into it, and
//! states the verdict and the reason that a hunt must give it.
//!
//! No reason here rests on a measured time: the curves are tested on simulated programs, in
//! `gridescape-hunt`. `GRIDESCAPE_SEED=N` tries the table on other maps.

use Reason::{Either, Mistake, Not, Pattern};

const WRONG_ANSWER: &str = "wrong-answer";
const CRASH: &str = "crash";
const TIMEOUT: &str = "timeout";
const OUT_OF_MEMORY: &str = "out-of-memory";

/// Each text, wherever it occurs, and what replaces it.
type Edits = &'static [(&'static str, &'static str)];

pub struct Wrong {
    pub source: &'static str,
    pub slip: &'static str,
    pub edits: Edits,
    pub verdict: &'static str,
    pub reason: Reason,
    /// Added to the hunt's own flags, to keep a test short.
    pub flags: &'static [&'static str],
    /// Its hunt takes about ten seconds or more, so only an ignored test runs it.
    pub is_slow: bool,
}

/// The field of the report that says why, and words that it must hold.
pub enum Reason {
    Mistake(&'static str),
    Pattern(&'static str),
    /// A mistake that fits nearly every map is named on some seeds, and part of the pattern on others.
    Either(&'static str),
    /// Its behaviour does not give the cause away. No mistake may be named, nor this false lead.
    Not(&'static str),
}

/// It joins a table only by way of [`Slip::gets`].
struct Slip(&'static str, &'static str, Edits);

const fn slip(source: &'static str, name: &'static str, edits: Edits) -> Slip {
    Slip(source, name, edits)
}

impl Slip {
    const fn gets(self, verdict: &'static str, reason: Reason) -> Wrong {
        let Self(source, slip, edits) = self;
        Wrong { source, slip, edits, verdict, reason, flags: &[], is_slow: false }
    }
}

impl Wrong {
    const fn with(self, flags: &'static [&'static str]) -> Self {
        Self { flags, ..self }
    }

    const fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    slip("fire.cpp", "wins a tie", &[("burn[nr][nc] <= time", "burn[nr][nc] < time")])
        .gets(WRONG_ANSWER, Mistake("enter a cell at the same time as the fire")),
    slip("fire.cpp", "unburnt is 0", &[
        ("burn[nr][nc] <= time", "burn[nr][nc] % NEVER <= time"),
    ]).gets(WRONG_ANSWER, Mistake("out of the reach of the fire are deadly")),
    slip("fire.cpp", "small infinity", &[("NEVER = 1000000000", "NEVER = 500000")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")).slow(),
    slip("fire.cpp", "short ring queue", &[
        ("queue[tail++]", "queue[tail++ % 100000]"),
        ("queue[head] / SIDE, c = queue[head++]", "queue[head % 100000] / SIDE, c = queue[head++ % 100000]"),
    ]).gets(WRONG_ANSWER, Pattern("an array, a queue, the stack or a type too small")).slow(),
    slip("fire.cpp", "reads the height first", &[("&width, &height", "&height, &width")])
        .gets(WRONG_ANSWER, Pattern("the map is not square")),
    slip("fire-single.py", "runner before fire", &[
        ("flames = advance(flames, \".J\", \"F\")\n", "runners = advance(runners, \".\", \"J\")\n"),
        ("runners = advance(runners, \".\", \"J\")\n    return", "flames = advance(flames, \".J\", \"F\")\n    return"),
    ]).gets(WRONG_ANSWER, Mistake("enter a cell at the same time as the fire")).slow(),
    slip("fire-single.py", "one fire", &[("time = 0\n", "time, flames = 0, flames[-1:]\n")])
        .gets(WRONG_ANSWER, Mistake("from the last source only")).slow(),
    slip("fire-single.py", "needs a fire", &[("time = 0\n", "time, first = 0, flames[0]\n")])
        .gets(CRASH, Pattern("where the map has no `F`")),
    slip("fire-single.py", "start on the border", &[("if any(", "if time > 1 and any(")])
        .gets(WRONG_ANSWER, Mistake("misses an escape from a start on the border")).slow(),
    slip("fire-single.py", "start from the sample", &[("if grid[r][c] == \"J\"]", "if (r, c) == (1, 1)] + [(0, 0)][:height < 2 or width < 2]")])
        .gets(WRONG_ANSWER, Pattern("the start is not at row 2, column 2")).slow(),
    slip("fire-single.py", "columns by the row count", &[("for c in range(width)", "for c in range(min(height, width))")])
        .gets(WRONG_ANSWER, Pattern("the width and the height swapped")).slow(),
    slip("fire.cpp", "a search for each fire", &[
        ("while (head < tail) {\n        int r = queue[head] / SIDE, c = queue[head++] % SIDE;\n        for", "for (int fire = 0; fire < height * width; fire++) if (grid[fire / width][fire % width] == '*')\nfor (head = 0, tail = 1, queue[0] = fire / width * SIDE + fire % width; head < tail;) {\nif (!head) for (int i = 0; i < height * width; i++) arrival[i / width][i % width] = grid[i / width][i % width] == '*' ? 0 : NEVER;\nint r = queue[head] / SIDE, c = queue[head++] % SIDE;\nfor"),
        ("burn[nr][nc] != NEVER", "burn[nr][nc] <= burn[r][c] + 1"),
    ]).gets(TIMEOUT, Not("Is each cell marked"))
        .with(&["--time-limit", "0.25"]).slow(),
    slip("fire.cpp", "short queue for the runner", &[
        ("arrival[nr][nc] = time;", "if (tail - head >= 1500) continue;\narrival[nr][nc] = time;"),
    ]).gets(WRONG_ANSWER, Pattern("an array, a queue, the stack or a type too small")).slow(),
    slip("fire-uva.rs", "one line", &[("println!(\"{time}\")", "print!(\"{time} \")")])
        .gets(WRONG_ANSWER, Pattern("only the white space between or after them is wrong")),
    slip("labyrinth.cpp", "never marks", &[
        (" || entered[nr][nc]) continue;", ") continue;"),
        ("entered[nr][nc] = way + 1;", "if (!entered[nr][nc]) entered[nr][nc] = way + 1;"),
    ]).gets(TIMEOUT, Pattern("Is each cell marked"))
        .with(&["--time-limit", "0.5"]),
    slip("fire-uva.rs", "queue left over", &[("queue.clear();", "queue.retain(|&(r, c, _)| r < height && c < width && grid[r][c] == b'J');")])
        .gets(WRONG_ANSWER, Pattern("Is everything reset between cases?")),
    slip("fire-uva.rs", "lower-case word", &[("IMPOSSIBLE", "impossible")])
        .gets(WRONG_ANSWER, Mistake("says `impossible` for no escape")),
    slip("fire-uva.rs", "16-bit time", &[("u32", "u16")])
        .gets(WRONG_ANSWER, Mistake("overflows past 65535")),
    slip("flood.c", "den floods", &[("(here == '.' || here == 'S') &&", "here != 'X' &&")])
        .gets(WRONG_ANSWER, Mistake("lets the water enter the exit")),
    slip("flood.c", "too few seconds", &[("time <= 2500", "time <= height + width")])
        .gets(WRONG_ANSWER, Mistake("any answer of at least the width plus the height")),
    slip("flood.c", "wrong word", &[("puts(\"KAKTUS\")", "puts(\"-1\")")])
        .gets(WRONG_ANSWER, Mistake("says `-1` for no escape")),
    slip("monsters.js", "route backwards", &[("route.reverse().join", "route.join")])
        .gets(WRONG_ANSWER, Pattern("if it were read backwards")).slow(),
    slip("monsters.js", "forgets the bottom", &[(" || r === height - 1", "")])
        .gets(WRONG_ANSWER, Mistake("cannot escape by the bottom row")),
    slip("monsters.js", "recursive route", &[
        ("const route = routeTo(at);", "const back = (at) => entered[at] ? back(at - steps[entered[at]][0] * width - steps[entered[at]][1]) + entered[at] : '';\nconst route = back(at);"),
    ]).gets(CRASH, Pattern("Maximum call stack size exceeded")).slow(),
    slip("labyrinth.cpp", "a stack", &[("queue.front(); queue.pop_front();", "queue.back(); queue.pop_back();")])
        .gets(WRONG_ANSWER, Mistake("a depth-first search")),
    slip("labyrinth.cpp", "up for down", &[("\"DLUR\"", "\"ULDR\"")])
        .gets(WRONG_ANSWER, Pattern("if one read U as D, D as U")),
    slip("labyrinth.cpp", "marks too late", &[
        ("|| entered[nr][nc]) continue;", "|| entered[nr][nc] > 4) continue;"),
        ("for (int way = 0;", "entered[r][c] += 4 * (entered[r][c] <= 4);\nfor (int way = 0;"),
        ("entered[r][c] - 1;", "(entered[r][c] - 1) % 4;"),
    ]).gets(OUT_OF_MEMORY, Pattern("marked late"))
        .with(&["--memory-limit", "32"]).slow(),
    slip("ice.java", "visited on push", &[("stop.time >= best[stop.r][stop.c]", "best[stop.r][stop.c] != NEVER")])
        .gets(WRONG_ANSWER, Mistake("when it enters the queue, not when it leaves")).slow(),
    slip("ice.java", "plain queue", &[("new PriorityQueue<>()", "new ArrayDeque<>()")])
        .gets(WRONG_ANSWER, Mistake("a breadth-first search, which finds the fewest moves")).slow(),
    slip("ice.java", "start is a rock", &[("cell == 'R'", "cell == 'R' || cell == 'T'")])
        .gets(WRONG_ANSWER, Mistake("a start cell that acts as a wall")).slow(),
    slip("ice.java", "swapped table", &[("new int[height][width]", "new int[height][height]")])
        .gets(CRASH, Pattern("the map is wider than tall")).slow(),
    slip("ice.java", "infinity of two million", &[("Integer.MAX_VALUE", "2000000")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")).slow(),
    slip("lever.py", "exit is a wall", &[("maps[nr][nc] != \"X\"", "maps[nr][nc] not in (\"X\" if goal == \"E\" else \"XE\")")])
        .gets(WRONG_ANSWER, Mistake("cannot cross the exit before visiting `L`")),
    slip("lever.py", "adds a -1", &[("there < 0 or back < 0", "there < 0")])
        .gets(WRONG_ANSWER, Pattern("where there is no escape")),
    slip("lever.py", "negative index", &[("0 <= nr <", "-1 <= nr <")])
        .gets(WRONG_ANSWER, Pattern("Is a bound or a move wrong on one side")),
    slip("lever.py", "never marks", &[("seen.add((nr, nc))", "pass")])
        .gets(TIMEOUT, Pattern("Is each cell marked"))
        .with(&["--time-limit", "0.5"]).slow(),
    slip("lever.java", "one layer", &[("seen[pulled]", "seen[0]")])
        .gets(WRONG_ANSWER, Mistake("never enters a cell twice")),
    slip("lever.java", "one row short", &[("[2][100][100]", "[2][99][100]")])
        .gets(CRASH, Pattern("the height is 100 or more")).slow(),
    slip("ricochet.js", "wins in passing", &[("while (isFree", "while (board[nr][nc] !== 'G' && isFree")])
        .gets(WRONG_ANSWER, Mistake("sliding over the goal without stopping")),
    slip("ricochet.js", "ambiguous key", &[("`${nr},${nc}`", "`${nr}${nc}`")])
        .gets(WRONG_ANSWER, Not("maps tried where")).slow(),
    slip("ricochet.cpp", "infinity of a thousand", &[("NEVER = 100000", "NEVER = 1000")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")),
    slip("ricochet.cpp", "slide one short", &[
        ("while (is_free(r + down, c + right))", "for (int i = 1; i < 99 && is_free(r + down, c + right); i++)"),
    ]).gets(WRONG_ANSWER, Pattern("the longer side is 100 or more")),
    slip("keys.rs", "no key f", &[("b'a'..=b'f'", "b'a'..b'f'")])
        .gets(WRONG_ANSWER, Mistake("never picks up the key `f`")),
    slip("keys.rs", "keys toggle", &[("held | 1", "held ^ 1")])
        .gets(WRONG_ANSWER, Mistake("loses a key by stepping on its letter again")),
    slip("keys.rs", "visited by cell", &[("seen[nr][nc][keys]", "seen[nr][nc][0]")])
        .gets(WRONG_ANSWER, Either("never enters a cell twice")),
    slip("keys.rs", "short queue", &[("head += 1;", "head += 1;\nassert!(queue.len() < 100_000);")])
        .gets(CRASH, Pattern("assertion failed: queue.len() < 100_000")).slow(),
    slip("boj-6087.c", "first arrival", &[("at.turns < answer", "answer == NEVER")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
];

/// Each of these passes its problem's example.
#[rustfmt::skip]
pub const SUBTLE: &[Wrong] = &[
    slip("boj-2178.c", "a stack", &[("queue[head++], r", "queue[--tail], r")])
        .gets(WRONG_ANSWER, Mistake("a depth-first search")),
    slip("boj-2178.c", "never left", &[("way < 4", "way < 3")])
        .gets(WRONG_ANSWER, Mistake("never moves left")),
    slip("boj-2178.c", "a byte for the count", &[("int cells[100][100], queue", "unsigned char cells[100][100];\nint queue"), ("|| cells[nr][nc])", "|| nr + nc == 0)"), ("queue[tail++] =", "grid[nr][nc] = '0', queue[tail++] =")])
        .gets(WRONG_ANSWER, Mistake("overflows past 255")),
    slip("boj-2178.c", "a ring of a hundred and one", &[("queue[head++]", "queue[head++ % 101]"), ("queue[tail++]", "queue[tail++ % 101]")])
        .gets(WRONG_ANSWER, Pattern("an array, a queue, the stack or a type too small")),
    slip("boj-2206.c", "one layer", &[("seen[broken]", "seen[0]")])
        .gets(WRONG_ANSWER, Mistake("whatever the number of wall breaks left")),
    slip("boj-2206.c", "a wall stays broken", &[("seen[broken][r][c] = 1;", "seen[broken][r][c] = 1, grid[r][c] = '0';")])
        .gets(WRONG_ANSWER, Mistake("a wall that the first route to break it leaves open")),
    slip("boj-2206.c", "must break one", &[("&& at.cells < best", "&& at.broken && at.cells < best")])
        .gets(WRONG_ANSWER, Either("only the routes which use all their wall breaks")),
    slip("boj-2206.c", "one cell", &[("&& at.cells < best", "&& at.cells > 1 && at.cells < best")])
        .gets(WRONG_ANSWER, Mistake("misses a goal which is the start itself")),
    slip("boj-2206.c", "small infinity", &[("NEVER 1000000000", "NEVER 100000")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")),
    slip("boj-2206.c", "a queue for one layer", &[("queue[tail++] = (struct state){r,", "if (tail < 1000000) queue[tail++] = (struct state){r,")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")).slow(),
    slip("boj-14923.c", "bounds from 0", &[("r < 1 || c < 1", "r < 0 || c < 1")])
        .gets(WRONG_ANSWER, Pattern("Is a bound or a move wrong on one side")),
    slip("boj-14923.c", "marks both layers", &[("seen[broken][r][c] = 1;", "seen[broken][r][c] = seen[!broken][r][c] = 1;")])
        .gets(WRONG_ANSWER, Pattern("the first way found to a cell shut out a better one")),
    slip("boj-1600.c", "one layer", &[("[c][jumps]", "[c][0]")])
        .gets(WRONG_ANSWER, Mistake("whatever the number of jumps left")),
    slip("boj-1600.c", "a flag for the count", &[("[c][jumps]", "[c][jumps > 0]")])
        .gets(WRONG_ANSWER, Mistake("whether any jumps were used, but not how many")),
    slip("boj-1600.c", "marks the old layer", &[("seen[r][c][jumps] = 1", "seen[r][c][at.jumps] = 1"), ("|| seen[r][c][jumps]", "|| seen[r][c][at.jumps]")])
        .gets(WRONG_ANSWER, Either("under the count of jumps from before it")).slow(),
    slip("boj-1600.c", "one jump too many", &[("jumps > most", "jumps > most + !most")])
        .gets(WRONG_ANSWER, Mistake("has one of the jumps when none is allowed")),
    slip("boj-1600.c", "a jump twice in the table", &[("{0, 0, 1, -1, -1, 1,", "{0, 0, 1, -1, 1, 1,")])
        .gets(WRONG_ANSWER, Mistake("a table of moves that lacks (-2,-1)")),
    slip("boj-1600.c", "thirty layers", &[("jumps > most", "jumps > most || jumps >= 30")])
        .gets(WRONG_ANSWER, Pattern("K is 30")).slow(),
    slip("boj-7562.c", "start is not the goal", &[("moves[gr][gc]);", "moves[gr][gc] || side == 6 ? moves[gr][gc] : 2);")])
        .gets(WRONG_ANSWER, Pattern("the start is already a way out")),
    slip("boj-7562.c", "one line too many", &[("nr >= side || nc >= side", "nr >= side || nc > side"), ("c < side; c++", "c <= side && c < 300; c++")])
        .gets(WRONG_ANSWER, Mistake("one line past the rightmost column")),
    slip("boj-7562.c", "a signed byte", &[("int moves[300][300], queue", "signed char moves[300][300];\nint queue"), ("moves[nr][nc] >= 0", "moves[nr][nc] != -1")])
        .gets(WRONG_ANSWER, Mistake("overflows past 127")),
    slip("boj-6593.c", "queue left over", &[("int head = 0, tail = 0, time = -1;", "static int head, tail;\nint time = -1;\nif (head == tail) head = tail = 0;")])
        .gets(WRONG_ANSWER, Pattern("Is everything reset between cases?")),
    slip("boj-6593.c", "height for floors", &[("f >= floors ||", "f >= floors || f >= height ||")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
    slip("boj-6593.c", "a singular minute", &[("else printf(", "else if (time == 1) puts(\"Escaped in 1 minute.\");\nelse printf(")])
        .gets(WRONG_ANSWER, Pattern("the best route is a single move")),
    slip("boj-4485.cpp", "down and right", &[("way < 4", "way < 2")])
        .gets(WRONG_ANSWER, Mistake("only right and down")),
    slip("boj-4485.cpp", "small infinity", &[("NEVER = 1000000000", "NEVER = 125 * 9")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")),
    slip("boj-1261.c", "plain queue", &[("best[nr][nc] <= best[r][c] + cost", "best[nr][nc] < NEVER"), ("cost ? tail++ : --head", "tail++")])
        .gets(WRONG_ANSWER, Mistake("a breadth-first search, which finds the fewest moves")),
    slip("boj-1261.c", "infinity of a side", &[("NEVER 100000", "NEVER 101")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")),
    slip("boj-6087.c", "one count a cell", &[("best[r][c][way] <= turns", "best[r][c][0] <= turns"), ("best[r][c][way] = turns", "best[r][c][0] = turns"), ("(way != at.way)", "(head > 4 && way != at.way)")])
        .gets(WRONG_ANSWER, Mistake("one best result for each cell whatever the heading")),
    slip("boj-6087.c", "visited on push", &[("best[r][c][way] <= turns", "best[r][c][way] < NEVER"), ("(way != at.way)", "(head > 4 && way != at.way)")])
        .gets(WRONG_ANSWER, Either("a breadth-first search, which finds the fewest moves")),
    slip("boj-2151.c", "a mirror stops the beam", &[("% 4, at.mirrors + 1};", "% 4, at.mirrors + 1};\nbreak;")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
    slip("boj-2151.c", "beams never cross", &[("if (grid[r][c] != '!'", "if (grid[r][c] == '.') grid[r][c] = '*';\nif (grid[r][c] != '!'")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
    slip("boj-17836.c", "strict limit", &[("time <= limit", "time < limit")])
        .gets(WRONG_ANSWER, Mistake("a limit that is one too strict")),
    slip("boj-17836.c", "always the sword", &[("armed < walking", "armed < NEVER")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
    slip("boj-17836.c", "sword as a last resort", &[("armed < walking", "walking == NEVER")])
        .gets(WRONG_ANSWER, Mistake("fetches a key only if there is no other way")),
    slip("boj-17836.c", "no limit with the sword", &[("time <= limit", "time <= limit || armed < NEVER")])
        .gets(WRONG_ANSWER, Pattern("it finds a way though there is none")),
    slip("boj-4991.c", "nearest first", &[("if (seen[clean][r][c]) continue;", "if (seen[clean][r][c]) continue;\nif (clean != at.clean) head = tail, way = 4;")])
        .gets(WRONG_ANSWER, Mistake("always goes for the nearest thing")),
    slip("boj-4991.c", "counts the dirt", &[("seen[clean]", "seen[__builtin_popcount(clean)]")])
        .gets(WRONG_ANSWER, Mistake("how many things they have collected, not which")),
    slip("boj-4991.c", "no dirt", &[("at.clean == (1 << dirt) - 1", "at.moves && at.clean == (1 << dirt) - 1")])
        .gets(WRONG_ANSWER, Pattern("the start is already a way out")),
    slip("boj-4991.c", "a byte for the dirt", &[("int clean = at.clean", "unsigned char clean = at.clean")])
        .gets(WRONG_ANSWER, Pattern("the number of `*` is 9 or more")),
    slip("boj-1175.c", "no heading", &[("[c][way][done]", "[c][0][done]")])
        .gets(WRONG_ANSWER, Mistake("one best result for each cell whatever the heading")),
    slip("boj-1175.c", "heading by axis", &[("[c][way][done]", "[c][way / 2][done]")])
        .gets(WRONG_ANSWER, Mistake("across or up and down, but not which way")),
    slip("boj-1175.c", "free after a delivery", &[("{r, c, way, done,", "{r, c, done == at.done ? way : -1, done,")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
    slip("boj-14940.c", "walls out of reach", &[("grid[r][c] == 1 ? -1 : 0", "grid[r][c] == 2 ? 0 : -1"), ("if (grid[nr][nc] == 1)", "if (!grid[nr][nc]) moves[nr][nc] = 0;\nelse")])
        .gets(WRONG_ANSWER, Mistake("marks a wall as unreachable")),
    slip("boj-14940.c", "sixteen bits", &[("printf(\"%d%c\", moves", "printf(\"%hd%c\", moves")])
        .gets(WRONG_ANSWER, Pattern("an array, a queue, the stack or a type too small")).slow(),
    slip("atcoder-abc176d.c", "visited on push", &[("best[nr][nc] <= best[r][c] + cost", "best[nr][nc] < NEVER")])
        .gets(WRONG_ANSWER, Mistake("when it enters the queue, not when it leaves")),
    slip("atcoder-abc176d.c", "a diamond", &[("int cost =", "if (abs(nr - r) + abs(nc - c) > 3) continue;\nint cost =")])
        .gets(WRONG_ANSWER, Not("maps tried where")),
    slip("aoc-2024-16.c", "a cheap half turn", &[("1000, 2000, 1000", "1000, 1000, 1000")])
        .gets(WRONG_ANSWER, Mistake("a half turn that counts as a quarter turn")),
    slip("aoc-2024-16.c", "small infinity", &[("answer = 1000000000", "answer = 9999999")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")).slow(),
    slip("programmers-67259.py", "ties for the heading", &[("(nr, nc, way)\n", "(nr, nc)\n"), ("total < best", "total <= best")])
        .gets(WRONG_ANSWER, Mistake("one best result for each cell whatever the heading")).slow(),
    slip("programmers-67259.py", "starts to the right", &[(", (0, 0, 2, 0)]", "]")])
        .gets(WRONG_ANSWER, Mistake("starts out facing right")),
    slip("programmers-67259.py", "small infinity", &[("10**9", "100000")])
        .gets(CRASH, Pattern("`return min(costs)`, with ValueError")).slow(),
    slip("leetcode-1091.py", "blocked start", &[("if grid[0][0]:", "if grid[-1][-1]:")])
        .gets(WRONG_ANSWER, Either("does not test whether the start is blocked")),
    slip("leetcode-1091.py", "no step up and left", &[(" (-1, -1),", "")])
        .gets(WRONG_ANSWER, Mistake("a table of moves that lacks (-1,-1)")).slow(),
    slip("leetcode-1293.js", "first arrival", &[("left <= spare[nr][nc]", "left < 0 || spare[nr][nc] >= 0")])
        .gets(WRONG_ANSWER, Mistake("whatever the number of wall breaks left")),
    slip("leetcode-1293.js", "shortcut too soon", &[("const spare", "if (k >= height + width - 4) return height + width - 2;\nconst spare")])
        .gets(WRONG_ANSWER, Pattern("it finds a way though there is none")).slow(),
    slip("leetcode-1293.js", "a byte for k", &[("Int32Array", "Int8Array")])
        .gets(OUT_OF_MEMORY, Not("Its memory grows with the map"))
        .with(&["--memory-limit", "128", "--time-limit", "60"]).slow(),
    slip("leetcode-1926.py", "back out by the entrance", &[("{tuple(entrance)}", "set()")])
        .gets(WRONG_ANSWER, Mistake("may step off a start on the border")),
    slip("leetcode-864.py", "five doors", &[("\"ABCDEF\"", "\"ABCDE\"")])
        .gets(WRONG_ANSWER, Either("passes the door `F` without its key")).slow(),
    slip("leetcode-864.py", "start is a wall", &[("cell == \"#\" or", "cell in \"#@\" and held > 1 or cell == \"#\" or")])
        .gets(WRONG_ANSWER, Either("a start cell that acts as a wall")),
    slip("leetcode-505.py", "visited on push", &[("total < best.get((y, x), 10**9)", "(y, x) not in best")])
        .gets(WRONG_ANSWER, Either("when it enters the queue, not when it leaves")),
    slip("leetcode-2258.js", "no tie at the goal", &[("time <= burn[r][c] :", "time < burn[r][c] :")])
        .gets(WRONG_ANSWER, Mistake("may not reach the goal at the same time as the fire")).slow(),
    slip("leetcode-2258.js", "ties anywhere", &[(": time < burn[r][c])", ": time <= burn[r][c])")])
        .gets(WRONG_ANSWER, Either("enter a cell at the same time as the fire")),
    slip("leetcode-2258.js", "waits by the sides", &[("[-1, height * width]", "[-1, 2 * (height + width)]")])
        .gets(WRONG_ANSWER, Mistake("as if its infinity were too small")).slow(),
];

/// For the questions that are no escape.
#[rustfmt::skip]
pub const OF_BOARDS: &[Wrong] = &[
    slip("boj-1012.py", "recursion too deep", &[("sys.setrecursionlimit(10000)", "")])
        .gets(CRASH, Pattern("RecursionError")).slow(),
    slip("boj-1012.py", "swapped sides", &[("width, height, listed", "height, width, listed")])
        .gets(WRONG_ANSWER, Either("the width for the height")),
    slip("boj-2583.cpp", "unsorted sizes", &[("std::sort(sizes.begin(), sizes.end());", "")])
        .gets(WRONG_ANSWER, Mistake("not sorted")),
    slip("boj-2583.cpp", "overlaps cancel", &[("x++) covered[y][x] = 1", "x++) covered[y][x] ^= 1")])
        .gets(WRONG_ANSWER, Pattern("two lines of the list overlap")),
    slip("boj-4963.c", "no diagonals", &[("right++) visit", "right++) if (!down || !right) visit")])
        .gets(WRONG_ANSWER, Mistake("leaves out the diagonal")),
    slip("boj-4963.c", "marks left between cases", &[("memset(seen, 0, sizeof seen);", "")])
        .gets(WRONG_ANSWER, Pattern("reset between cases")),
    slip("boj-4963.c", "swapped sides", &[("&width, &height", "&height, &width")])
        .gets(WRONG_ANSWER, Mistake("the width for the height")),
    slip("boj-2468.java", "no rain", &[("water = 0", "water = 1")])
        .gets(WRONG_ANSWER, Mistake("levels that begin at the least height")).slow(),
    slip("boj-7576.cpp", "one source", &[("== 1) front", "== 1 && front.empty()) front")])
        .gets(WRONG_ANSWER, Mistake("the first source")),
    slip("boj-7576.cpp", "a search for each source", &[("== 1) front.push({r, c});", "== 1) front.push({r, c}), spread();")])
        .gets(WRONG_ANSWER, Mistake("each source in turn")),
    slip("leetcode-994.py", "no source", &[("minutes = 0", "minutes = 0\n        if not front:\n            return 0")])
        .gets(WRONG_ANSWER, Pattern("the map has no `2`")),
    slip("leetcode-1162.py", "nothing to reach", &[("not front or not water", "not front")])
        .gets(WRONG_ANSWER, Mistake("never answers `-1`")),
    slip("leetcode-1162.py", "a search for each cell", &[("distance = 0\n", "return max(min(abs(r - y) + abs(c - x) for y, x in front) for r, c in water)\n")])
        .gets(TIMEOUT, Not("Is each cell marked")).with(&["--time-limit", "1"]).slow(),
    slip("boj-2146.cpp", "first meeting", &[("best = std::min(best,", "if (best == 10000) best = std::min(best,")])
        .gets(WRONG_ANSWER, Pattern("exactly 1 too high")),
    slip("leetcode-934.py", "diagonal neighbours", &[("(0, -1))", "(0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))"), ("while not around", "while land and not around")])
        .gets(WRONG_ANSWER, Pattern("too low")).slow(),
    slip("boj-2589.cpp", "two searches", &[
        ("farthest(cell);", "farthest(farthest(cell));\n        for (int at = 0; at < STRIDE * STRIDE; at++) if (distance[at] >= 0) map[at] = 'W';"),
    ]).gets(WRONG_ANSWER, Pattern("too low")),
    slip("leetcode-1631.py", "only down and right", &[(", (-1, 0), (0, -1))", ")")])
        .gets(WRONG_ANSWER, Mistake("only down and to the right")),
    slip("leetcode-778.cpp", "the first height", &[("{-grid[0][0], 0}", "{0, 0}"), ("seen(side * side);", "seen(side * side);\n        seen[0] = true;")])
        .gets(WRONG_ANSWER, Mistake("the height of its first cell")).slow(),
];

/// Faults that are plain to see, and must not be taken for subtle ones.
#[rustfmt::skip]
pub const PLAIN: &[Wrong] = &[
    slip("keys.rs", "always -1", &[("fn main() {", "fn main() { println!(\"-1\"); }\nfn unused() {")])
        .gets(WRONG_ANSWER, Pattern("It answers `-1` on")),
    slip("boj-2206.c", "always -1", &[("&& at.cells < best", "&& 0")])
        .gets(WRONG_ANSWER, Pattern("It answers `-1` on")),
    slip("boj-2178.c", "a debugging print", &[("for (int way", "printf(\"at %d %d\\n\", r, c);\nfor (int way")])
        .gets(WRONG_ANSWER, Pattern("It prints the right answer, but also `at 0 0`")),
    slip("boj-2178.c", "exit status 1", &[("[width - 1]);", "[width - 1]);\nreturn 1;")])
        .gets(CRASH, Pattern("A judge wants exit status 0")),
    slip("flood.c", "start taken for granted", &[("for (int time", "for (int r = 1; r <= height; r++)\nif (strchr(grid[r] + 1, 'S')) *strchr(grid[r] + 1, 'S') = '.';\ngrid[height][1] = 'S';\nfor (int time")])
        .gets(WRONG_ANSWER, Pattern("the start is not at the bottom left")),
    slip("fire-single.py", "start as in the sample", &[("if grid[r][c] == \"J\"]", "if grid[r][c] == \"J\"]\n    runners = [(1, 2)]")])
        .gets(WRONG_ANSWER, Pattern("from where the sample has it")),
    slip("labyrinth.cpp", "start taken for granted", &[("queue.push_back({r, c});", "grid[r][c] = '.';\nif (height < 2 || width < 2) return 0;\ngrid[1][1] = 'A', queue.push_back({1, 1});")])
        .gets(WRONG_ANSWER, Pattern("the start is not at row 2, column 2")),
    slip("boj-2178.c", "queues (row, column), reads (x, y)", &[("r = at / 100, c = at % 100", "c = at / 100, r = at % 100")])
        .gets(WRONG_ANSWER, Pattern("(row, column) read back as (x, y)")),
    slip("fire-single.py", "queues (row, column), reads (x, y)", &[("for r, c in front", "for c, r in front")])
        .gets(WRONG_ANSWER, Pattern("(row, column) read back as (x, y)")).slow(),
    slip("fire.cpp", "keeps the last fire", &[("queue[tail++] = r * SIDE + c;", "tail = 1, queue[0] = r * SIDE + c;")])
        .gets(WRONG_ANSWER, Mistake("from the last source only")),
    slip("leetcode-1293.js", "memoises a depth-first search", &[("const spare", "const known = new Map(), path = new Set();\nconst go = (r, c, left) => {\nif (r < 0 || c < 0 || r >= height || c >= width || path.has(r * 99 + c) || (left -= grid[r][c]) < 0) return Infinity;\nif (r + c === height + width - 2) return 0;\nconst key = [r, c, left].join();\nif (!known.has(key)) {\npath.add(r * 99 + c);\nknown.set(key, 1 + Math.min(go(r + 1, c, left), go(r, c + 1, left), go(r - 1, c, left), go(r, c - 1, left)));\npath.delete(r * 99 + c);\n}\nreturn known.get(key);\n};\nif (k < height + width - 3) return go(0, 0, k) < Infinity ? go(0, 0, k) : -1;\nconst spare")])
        .gets(WRONG_ANSWER, Either("a depth-first search that remembers")).slow(),
    slip("boj-6087.c", "ties queued again", &[("[way] <= turns) continue;", "[way] < turns) continue;"), ("ROOM 400000", "ROOM 40000000")])
        .gets(OUT_OF_MEMORY, Pattern("queued again on a tie")).with(&["--memory-limit", "32"]).slow(),
    slip("programmers-67259.py", "one cost a cell", &[("(nr, nc, way)\n", "(nr, nc)\n")])
        .gets(WRONG_ANSWER, Mistake("one best result for each cell whatever the heading")),
    slip("boj-4485.cpp", "a table", &[("while (!queue.empty()) {", "for (int at = 0; at < side * side; at++) {"), ("queue.top().second", "at"), ("queue.pop();", ""), ("way < 4", "way < 2")])
        .gets(WRONG_ANSWER, Mistake("only right and down")),
    slip("boj-2178.c", "a table of a fixed size", &[("cells[0][0] = 1;", "static volatile char room[1 << 26];\nfor (int i = 0; i < 1 << 26; i += 4096) room[i] = 1;\ncells[0][0] = 1;")])
        .gets(OUT_OF_MEMORY, Pattern("too much memory on every map")).with(&["--memory-limit", "32"]),
    slip("fire-single.py", "an index past the row", &[("nc < width and", "nc <= width and"), ("c in (0, width - 1)", "c == 0 or grid[r][c + 1] is None")])
        .gets(CRASH, Not("maps tried where")),
];
