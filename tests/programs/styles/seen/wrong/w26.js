const dice = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

const outer = Array.from({ length: 21 }, (_, i) => i * 2);
const tail = [25, 30, 35, 40];
const routes = [
  outer,
  [...outer.slice(0, 6), 13, 16, 19, ...tail],
  [...outer.slice(0, 11), 22, 24, ...tail],
  [...outer.slice(0, 16), 28, 27, 26, ...tail],
];
const horses = [0, 1, 2, 3].map(() => ({ route: 0, idx: 0 }));
let answer = 0;

const keyOf = (route, idx) => {
  const v = routes[route][idx];
  if (v === undefined) return 0;
  return route > 0 && idx > route * 5 && v !== 40 ? -v : v;
};

function dfs(depth, sum) {
  if (depth === 10) {
    answer = Math.max(answer, sum);
    return;
  }
  for (const horse of horses) {
    const { route, idx } = horse;
    if (idx >= routes[route].length) continue;
    const next = idx + dice[depth];
    const key = keyOf(route, next);
    if (key !== 0 && horses.some((h) => keyOf(h.route, h.idx) === key)) continue;
    horse.idx = next;
    if (route === 0 && [5, 10, 15].includes(next)) horse.route = next / 5;
    dfs(depth + 1, sum + Math.abs(key));
    horse.idx = idx;
  }
}

dfs(0, 0);
console.log(answer);
