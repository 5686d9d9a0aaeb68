const dice = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const routes = [
  Array.from({ length: 21 }, (_, i) => 2 * i),
  [10, 113, 116, 119, 125, 130, 135, 40],
  [20, 122, 124, 125, 130, 135, 40],
  [30, 128, 127, 126, 125, 130, 135, 40],
];

class Spot {
  constructor(route, index) {
    this.cell = routes[route][index];
  }
}

const route = [0, 0, 0, 0];
const index = [0, 0, 0, 0];
const taken = new Set();
let best = 0;

function search(turn, total) {
  if (turn === 10) {
    best = Math.max(best, total);
    return;
  }
  for (let h = 0; h < 4; h++) {
    const oldRoute = route[h];
    const oldIndex = index[h];
    const from = new Spot(oldRoute, oldIndex).cell;
    if (from === undefined) continue;
    const to = new Spot(oldRoute, oldIndex + dice[turn]).cell;
    if (to !== undefined && taken.has(to)) continue;
    index[h] = oldIndex + dice[turn];
    if (to === 10 || to === 20 || to === 30) {
      route[h] = to / 10;
      index[h] = 0;
    }
    taken.delete(from);
    taken.add(to);
    search(turn + 1, total + ((to ?? 0) % 100));
    taken.delete(to);
    taken.add(from);
    index[h] = oldIndex;
    route[h] = oldRoute;
  }
}

search(0, 0);
console.log(best);
