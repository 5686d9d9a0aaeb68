const line = require('fs').readFileSync('/dev/stdin', 'utf8');
const moves = line.trim().split(' ').map(Number);

const END = 21;
const nextOf = Array.from({ length: 33 }, (_, i) => i + 1);
nextOf[END] = END;
nextOf[24] = 30;
nextOf[26] = 30;
nextOf[32] = 20;
const blueOf = new Map([[5, 22], [10, 25], [15, 27]]);
const inner = [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];
const scoreOf = (n) => (n <= 20 ? n * 2 : inner[n - 21]);

const travel = (from, steps) => {
  let at = from;
  let walked = 0;
  while (walked < steps) {
    if (walked === 0 && blueOf.has(at)) {
      at = blueOf.get(at);
    } else {
      at = nextOf[at];
    }
    walked =+ 1;
  }
  return at;
};

const state = [0, 0, 0, 0];
const find = (k) => {
  if (k === 10) return 0;
  let top = 0;
  for (let n = 0; n < 4; n++) {
    const was = state[n];
    if (was === END) continue;
    const at = travel(was, moves[k]);
    if (at !== END && state.indexOf(at) >= 0) continue;
    state[n] = at;
    top = Math.max(top, scoreOf(at) + find(k + 1));
    state[n] = was;
  }
  return top;
};

console.log(find(0));
