"""The fire and the runner take turns, a second at a time."""

import sys


def advance(front, enterable, mark):
    reached = []
    for r, c in front:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < height and 0 <= nc < width and grid[nr][nc] in enterable:
                grid[nr][nc] = mark
                reached.append((nr, nc))
    return reached


def escape():
    cells = [(r, c) for r in range(height) for c in range(width) if grid[r][c] in "JF"]
    flames = [(r, c) for r, c in cells if grid[r][c] == "F"]
    runners = [(r, c) for r, c in cells if grid[r][c] == "J"]
    time = 0
    while runners:
        time += 1
        if any(r in (0, height - 1) or c in (0, width - 1) for r, c in runners):
            return time
        flames = advance(flames, ".J", "F")
        runners = advance(runners, ".", "J")
    return "IMPOSSIBLE"


height, width = map(int, sys.stdin.readline().split())
grid = [list(sys.stdin.readline().strip()) for _ in range(height)]
print(escape())
