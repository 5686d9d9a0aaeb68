const fs = require("fs");
const dice = fs.readFileSync(0, "utf8").trim().split(" ").map(Number);

const END = 21;
const cells = [];
for (let i = 0; i <= 20; i++) cells.push({ point: i * 2, red: i + 1 });
cells.push({ point: 0, red: END });
[
  [13, 23], [16, 24], [19, 30],
  [22, 26], [24, 30],
  [28, 28], [27, 29], [26, 30],
  [25, 31], [30, 32], [35, 20],
].forEach(([point, red]) => cells.push({ point, red }));
cells[5].blue = 22;
cells[10].blue = 25;
cells[15].blue = 27;

const walk = (from, count) => {
  let cur = cells[from].blue || cells[from].red;
  for (let i = 1; i < count; i++) cur = cells[cur].red;
  return cur;
};

const horses = [0, 0, 0, 0];
const owner = new Array(cells.length).fill(null);
let answer = 0;

const dfs = (turn, sum) => {
  if (turn === dice.length) {
    answer = Math.max(answer, sum);
    return;
  }
  const tried = new Set();
  for (let h = 0; h < 4; h++) {
    const from = horses[h];
    if (from === END) continue;
    const key = cells[from].point;
    if (tried.has(key)) continue;
    tried.add(key);

    const to = walk(from, dice[turn]);
    if (to !== END && owner[to]) continue;

    const saved = [owner[from], owner[to]];
    owner[from] = null;
    owner[to] = h;
    horses[h] = to;
    dfs(turn + 1, sum + cells[to].point);
    horses[h] = from;
    [owner[from], owner[to]] = saved;
  }
};

dfs(0, 0);
console.log(answer);
