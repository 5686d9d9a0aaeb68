const dice = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

const END = { score: 0 };
END.red = END;
const chain = (scores, last) => scores.reduceRight((red, score) => ({ score, red }), last);
const top = chain([40], END);
const center = chain([25, 30, 35], top);
const START = chain([...Array(20).keys()].map((i) => i * 2), top);
const branch = { 10: [13, 16, 19], 20: [22, 24], 30: [28, 27, 26] };
for (let n = START; n !== top; n = n.red) {
  if (branch[n.score]) n.blue = chain(branch[n.score], center);
}

const walk = (node, n) => (n === 0 ? node : walk(node.red, n - 1));
const move = (node, n) => walk(node.blue || node.red, n - 1);

const best = (turn, horses) => {
  if (turn === dice.length) return 0;
  return Math.max(...horses.map((h, i) => {
    if (h === END || horses.lastIndexOf(h) !== i) return -Infinity;
    const to = move(h, dice[turn]);
    if (to !== END && horses.includes(to)) return -Infinity;
    return to.score + best(turn + 1, horses.map((o, j) => (j === i ? to : o)));
  }));
};

console.log(best(0, [START, START, START, START]));
