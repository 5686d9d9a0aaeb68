const dice = require('fs').readFileSync('/dev/stdin').toString().trim().split(' ').map(Number);

const map = [];
for (let i = 0; i <= 20; i++) map.push({ point: i * 2, next: i + 1 });
map.push({ point: 0, next: 21 });
[[13, 23], [16, 24], [19, 30], [22, 26], [24, 30], [28, 28], [27, 29], [26, 30], [25, 31], [30, 32], [35, 20]]
  .forEach(([point, next]) => map.push({ point, next }));
map[5].blue = 22;
map[10].blue = 25;
map[15].blue = 27;

const GOAL = 21;
const horses = [0, 0, 0, 0];
const cache = new Set();
let answer = 0;

const dfs = (level, sum) => {
  if (level === 10) {
    answer = Math.max(answer, sum);
    return;
  }
  const shape = horses.map((h) => map[h].point).sort((a, b) => a - b);
  const key = `${level}:${sum}:${shape}`;
  if (cache.has(key)) return;
  cache.add(key);

  for (let i = 0; i < 4; i++) {
    const from = horses[i];
    if (from === GOAL) continue;
    let to = map[from].blue || map[from].next;
    for (let j = 1; j < dice[level]; j++) to = map[to].next;
    if (to !== GOAL && horses.includes(to)) continue;
    horses[i] = to;
    dfs(level + 1, sum + map[to].point);
    horses[i] = from;
  }
};

dfs(0, 0);
console.log(answer);
