const rl = require('readline').createInterface({ input: process.stdin });

const next = {};
const point = { S: 0, E: 0 };
function link(names) {
  names.forEach((name, i) => {
    if (i + 1 < names.length) next[name] = names[i + 1];
    if (!(name in point)) point[name] = Number(name.slice(1));
  });
}
const ring = [];
for (let v = 2; v <= 40; v += 2) ring.push('o' + v);
link(['S', ...ring, 'E', 'E']);
link(['i13', 'i16', 'i19', 'i25', 'i30', 'i35', 'o40']);
link(['i22', 'i24', 'i25']);
link(['i28', 'i27', 'i26', 'i25']);
const shortcut = { o10: 'i13', o20: 'i22', o30: 'i28' };

function getScore(dice, order) {
  const pos = ['S', 'S', 'S', 'S'];
  let score = 0;
  for (let t = 0; t < 10; t++) {
    let cur = pos[order[t]];
    if (cur === 'E') return 0;
    for (let step = 0; step < dice[t]; step++) {
      cur = (step === 0 && shortcut[cur]) || next[cur];
      if (cur !== 'E' && pos.includes(cur)) return 0;
    }
    pos[order[t]] = cur;
    score += point[cur];
  }
  return score;
}

rl.on('line', (line) => {
  const dice = line.trim().split(' ').map(Number);
  const order = [];
  let best = 0;
  const select = () => {
    if (order.length === 10) {
      best = Math.max(best, getScore(dice, order));
      return;
    }
    for (let i = 0; i < 4; i++) {
      order.push(i);
      select();
      order.pop();
    }
  };
  select();
  console.log(best);
  rl.close();
});
