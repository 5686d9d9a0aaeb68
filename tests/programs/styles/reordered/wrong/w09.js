const dice = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

const END = 63;
const score = [];
for (let i = 0; i <= 20; i++) score[i] = 2 * i;
[13, 16, 19].forEach((v, i) => (score[30 + i] = v));
[22, 24].forEach((v, i) => (score[40 + i] = v));
[28, 27, 26].forEach((v, i) => (score[50 + i] = v));
[25, 30, 35].forEach((v, i) => (score[60 + i] = v));
score[END] = 0;
const blue = { 5: 30, 10: 40, 15: 50 };
const link = { 32: 60, 41: 60, 52: 60, 62: 20, 20: END };

function move(from, roll) {
  let at = from;
  for (let step = 0; step < roll && at !== END; step++) {
    if (step === 0 && at in blue) at = blue[at];
    else at = link[at] ?? at + 1;
  }
  return at;
}

const memo = new Map();

function solve(turn, pieces) {
  if (turn === 10) return 0;
  const key = turn + ":" + pieces.join(",");
  if (memo.has(key)) return memo.get(key);
  let best = 0;
  for (const from of new Set(pieces)) {
    if (from === END) break;
    const to = move(from, dice[turn]);
    if (to !== END && pieces.includes(to)) continue;
    const next = pieces.slice();
    next.splice(next.indexOf(from), 1);
    next.push(to);
    next.sort();
    best = Math.max(best, score[to] + solve(turn + 1, next));
  }
  memo.set(key, best);
  return best;
}

console.log(solve(0, [0, 0, 0, 0]));
