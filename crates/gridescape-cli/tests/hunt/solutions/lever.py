"""Two breadth-first searches. It prints as it goes, which must not count."""

from collections import deque


def distance(maps, source, goal):
    queue = deque((r, row.find(source), 0) for r, row in enumerate(maps) if source in row)
    seen = set()
    while queue:
        r, c, steps = queue.popleft()
        if maps[r][c] == goal:
            return steps
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < len(maps) and 0 <= nc < len(maps[0]):
                if maps[nr][nc] != "X" and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc, steps + 1))
    return -1


def solution(maps):
    there, back = distance(maps, "S", "L"), distance(maps, "L", "E")
    print("legs:", there, back)
    return -1 if there < 0 or back < 0 else there + back


if __name__ == "__main__":
    print(solution(input().split()))
