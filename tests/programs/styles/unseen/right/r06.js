// 말 하나가 맡을 턴의 집합마다 궤적을 미리 구한 뒤, 10턴을 부딪히지 않게 네 집합으로 나눈다
const rolls = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const hub = [125, 130, 135, 40];
const cut = { 10: [113, 116, 119, ...hub], 20: [122, 124, ...hub], 30: [128, 127, 126, ...hub] };
const ring = Array.from({ length: 20 }, (_, i) => 2 * i + 2);

const solo = Array.from({ length: 1024 }, (_, mask) => {
  let left = ring, at = 0, gain = 0;
  const trace = [];
  for (let t = 0; t < 10; t++) {
    if (mask >> t & 1) {
      if (at < 0) return null;
      at = left[rolls[t] - 1] ?? -1;
      left = cut[at] ?? left.slice(rolls[t]);
      if (at > 0) gain += at % 100;
    }
    trace.push(at);
  }
  return { trace, gain };
});

const clash = (a, b) => a.trace.some((c, t) => c > 0 && c === b.trace[t]);

function* split(rest, team) {
  if (rest === 0) {
    yield team.reduce((s, x) => s + x.gain, 0);
  } else if (team.length < 4) {
    for (let sub = rest; sub > 0; sub = (sub - 1) & rest) {
      const me = solo[sub];
      if (sub & rest & -rest && me && !team.some((x) => clash(x, me))) {
        yield* split(rest ^ sub, [...team, me]);
      }
    }
  }
}

let top = 0;
for (const s of split(1023, [])) top = Math.max(top, s);
console.log(top);
