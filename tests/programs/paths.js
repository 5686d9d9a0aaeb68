// Wrong: pieces are compared by the numbers on their squares.
const dice = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

const home = [25, 30, 35, 40];
const ring = Array.from({ length: 21 }, (_, i) => 2 * i);
const paths = [
  ring,
  [...ring.slice(0, 6), 13, 16, 19, ...home],
  [...ring.slice(0, 11), 22, 24, ...home],
  [...ring.slice(0, 16), 28, 27, 26, ...home],
];
const horses = [0, 1, 2, 3].map(() => ({ path: 0, step: 0 }));

/** @type {(turn: number) => number} */
function dfs(turn) {
  let best = 0;
  for (let i = 0; i < 4 && turn < 10; i++) {
    const from = horses[i];
    if (from.step >= paths[from.path].length) continue;
    const step = from.step + dice[turn];
    const path = from.path === 0 && [5, 10, 15].includes(step) ? step / 5 : from.path;
    const point = paths[path][step] ?? 0;
    if (point && horses.some((it, j) => j !== i && paths[it.path][it.step] === point)) continue;
    horses[i] = { path, step };
    best = Math.max(best, point + dfs(turn + 1));
    horses[i] = from;
  }
  return best;
}

console.log(dfs(0));
