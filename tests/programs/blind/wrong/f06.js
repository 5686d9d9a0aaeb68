const rolls = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

const FIN = 99;
const next = {};
const score = { [FIN]: 0 };
for (let i = 0; i <= 20; i++) {
  next[i] = i === 20 ? FIN : i + 1;
  score[i] = i * 2;
}
[
  [31, 13, 32], [32, 16, 33], [33, 19, 60],
  [41, 22, 42], [42, 24, 60],
  [51, 28, 52], [52, 27, 53], [53, 26, 60],
  [60, 25, 61], [61, 30, 62], [62, 35, 20],
].forEach(([id, s, to]) => {
  score[id] = s;
  next[id] = to;
});
const shortcut = { 5: 31, 10: 41, 15: 51 };

const advance = (from, n) => {
  let cur = shortcut[from] || next[from];
  while (--n > 0 && cur !== FIN) cur = next[cur];
  return cur;
};

const memo = new Map();

// 남은 주사위로 얻을 수 있는 최대 점수
function solve(turn, pieces) {
  if (turn === 10) return 0;

  const key = [...pieces].sort((a, b) => a - b).join(',');
  if (memo.has(key)) return memo.get(key);

  let best = 0;
  pieces.forEach((p, i) => {
    if (p === FIN) return;
    const to = advance(p, rolls[turn]);
    if (to !== FIN && pieces.includes(to)) return;
    const copy = [...pieces];
    copy[i] = to;
    best = Math.max(best, score[to] + solve(turn + 1, copy));
  });

  memo.set(key, best);
  return best;
}

console.log(solve(0, [0, 0, 0, 0]));
