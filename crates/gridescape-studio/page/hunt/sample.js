// A wrong solution to try with one click. It takes the newest cell from its queue, and so searches
// depth first.

export const SAMPLE = {
  problem: "boj-2178",
  text: `from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]

dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.pop()
    for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        if maze[nr][nc] == "1" and dist[nr][nc] == 0:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))

print(dist[n - 1][m - 1])
`,
};
