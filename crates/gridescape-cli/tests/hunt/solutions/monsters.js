// The monsters and the runner share one queue; each cell remembers the move that entered it.
const [size, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [height, width] = size.split(' ').map(Number);
const grid = [...rows.join('')];
const steps = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };
const moves = Object.keys(steps);
const entered = new Array(grid.length);
const queue = [];
for (const kind of 'MA') grid.forEach((cell, at) => cell === kind && queue.push(at));

function routeTo(goal) {
  const route = [];
  for (let at = goal; entered[at]; at -= steps[entered[at]][0] * width + steps[entered[at]][1]) {
    route.push(entered[at]);
  }
  return route.reverse().join('');
}

function escape() {
  for (const at of queue) {
    const r = Math.floor(at / width);
    const c = at % width;
    if (grid[at] === 'A' && (r === 0 || c === 0 || r === height - 1 || c === width - 1)) {
      const route = routeTo(at);
      return `YES\n${route.length}\n${route}`;
    }
    for (const move of moves) {
      const nr = r + steps[move][0];
      const nc = c + steps[move][1];
      const next = nr * width + nc;
      if (nr < 0 || nc < 0 || nr >= height || nc >= width || grid[next] !== '.') continue;
      grid[next] = grid[at];
      entered[next] = move;
      queue.push(next);
    }
  }
  return 'NO';
}

console.log(escape());
