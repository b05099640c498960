
// Appended to a source: calls its solution() on each map of the file `maps`, and writes `answers`.
;import('node:fs').then(async ({ appendFileSync, readFileSync }) => {
  // @ts-ignore: the source declares it.
  const solve = solution;
  if (solve.length !== 1) throw new Error('solution must take one argument');
  appendFileSync('answers', 'ready\n');
  for (const block of readFileSync('maps', 'utf8').split('\n\n')) {
    if (block.trim() === '') continue;
    const value = await solve(block.trim().split('\n'));
    const shown = typeof value === 'string' || Array.isArray(value) ? JSON.stringify(value) : String(value);
    appendFileSync('answers', shown.replace(/\s/g, '') + '\n');
  }
  process.exit(0);
});
