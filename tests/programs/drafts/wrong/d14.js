const fs = require("fs");
const dices = fs.readFileSync(0, "utf-8").trim().split(" ").map((x) => parseInt(x));

class Cell {
    constructor(point, next) {
        this.point = point;
        this.next = next;
        this.shortcut = null;
    }
}

const build = (points, tail) => points.reduceRight((next, p) => new Cell(p, next), tail);

const goal = new Cell(0, null);
const forty = build([40], goal);
const center = build([25, 30, 35], forty);
const thirty = build([30, 32, 34, 36, 38], forty);
const twenty = build([20, 22, 24, 26, 28], thirty);
const ten = build([10, 12, 14, 16, 18], twenty);
const start = build([0, 2, 4, 6, 8], ten);
ten.shortcut = build([13, 16, 19], center);
twenty.shortcut = build([22, 24], center);
thirty.shortcut = build([28, 27, 26], center);

const tokens = [start, start, start, start];
let maxScore = 0;

function backtrack(round, score) {
    if (round === 10) {
        maxScore = Math.max(maxScore, score);
        return;
    }
    for (let t = 0; t < 4; t++) {
        const origin = tokens[t];
        if (origin === goal) continue;
        let cell = origin.shortcut || origin.next;
        for (let s = 1; s < dices[round]; s++) {
            cell = cell.next;
        }
        if (cell !== goal && tokens.includes(cell)) continue;
        tokens[t] = cell;
        backtrack(round + 1, score + cell.point);
        tokens[t] = origin;
    }
}

backtrack(0, 0);
console.log(maxScore);
