const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split(' ').map(Number);

const GOAL = 32;
const board = new Map();
for (let i = 0; i < 20; i++) board.set(i, { score: i * 2, red: i + 1 });
[
  [20, 40, GOAL], [21, 13, 22], [22, 16, 23], [23, 19, 29], [24, 22, 25],
  [25, 24, 29], [26, 28, 27], [27, 27, 28], [28, 26, 29], [29, 25, 30],
  [30, 30, 31], [31, 35, 20], [GOAL, 0, GOAL],
].forEach(([id, score, red]) => board.set(id, { score, red }));
board.get(5).blue = 21;
board.get(10).blue = 24;
board.get(15).blue = 26;

function solution(dice) {
  const queue = [[0, 0, [0, 0, 0, 0]]];
  const visited = new Set();
  let head = 0;
  let max = 0;
  while (head < queue.length) {
    const [turn, total, pieces] = queue[head++];
    if (turn === 10) {
      max = Math.max(max, total);
      continue;
    }
    for (let i = 0; i < 4; i++) {
      if (pieces[i] === GOAL) continue;
      const cell = board.get(pieces[i]);
      let to = cell.blue || cell.red;
      for (let k = 1; k < dice[turn]; k++) to = board.get(to).red;
      if (to !== GOAL && pieces.includes(to)) continue;
      const copy = [...pieces];
      copy[i] = to;
      copy.sort((a, b) => a - b);
      const key = `${turn}:${copy}`;
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push([turn + 1, total + board.get(to).score, copy]);
    }
  }
  return max;
}

console.log(solution(input));
