// A breadth-first search over whole slides.
const solution = (board) => {
  const isFree = (r, c) => board[r]?.[c] !== undefined && board[r][c] !== 'D';
  const top = board.findIndex((row) => row.includes('R'));
  const queue = [[top, board[top].indexOf('R'), 0]];
  const seen = new Set();
  for (const [r, c, moves] of queue) {
    if (board[r][c] === 'G') return moves;
    for (const [down, right] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let [nr, nc] = [r, c];
      while (isFree(nr + down, nc + right)) [nr, nc] = [nr + down, nc + right];
      const key = `${nr},${nc}`;
      if (!seen.has(key)) queue.push([nr, nc, moves + 1]);
      seen.add(key);
    }
  }
  console.log('stuck after', queue.length);
  return -1;
};
