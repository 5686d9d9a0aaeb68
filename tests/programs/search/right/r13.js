const fs = require("fs");
const rolls = fs.readFileSync(0, "utf8").trim().split(/\s+/).map((v) => +v);

const red = { end: "end", r40: "end" };
for (let n = 0; n < 40; n += 2) red["r" + n] = "r" + (n + 2);
for (const line of ["c13 c16 c19 c25", "c22 c24 c25", "c28 c27 c26 c25", "c25 c30 c35 r40"]) {
  line.split(" ").reduce((a, b) => (red[a] = b));
}
const blue = { r10: "c13", r20: "c22", r30: "c28" };
const memo = new Map();

function best(turn, spots) {
  if (turn === rolls.length) return 0;
  const key = turn + "|" + [...spots].sort().join();
  if (memo.has(key)) return memo.get(key);

  let result = 0;
  spots.forEach((spot, i) => {
    if (spot === "end") return;
    let cur = blue[spot] || red[spot];
    for (let left = rolls[turn] - 1; left > 0; left--) cur = red[cur];
    if (cur !== "end" && spots.includes(cur)) return;
    const gain = cur === "end" ? 0 : Number(cur.slice(1));
    result = Math.max(result, gain + best(turn + 1, spots.map((s, j) => (j === i ? cur : s))));
  });
  memo.set(key, result);
  return result;
}

console.log(best(0, ["r0", "r0", "r0", "r0"]));
