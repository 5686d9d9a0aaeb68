'use strict';

const FINISH = -1;
const TRACKS = [
    Array.from({ length: 21 }, (_, i) => i),
    [5, 21, 22, 23, 29, 30, 31, 20],
    [10, 24, 25, 29, 30, 31, 20],
    [15, 26, 27, 28, 29, 30, 31, 20],
];
const INNER = [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35];

function pointOf(id) {
    if (id === FINISH) return 0;
    return id <= 20 ? id * 2 : INNER[id - 21];
}

function moveFrom(id, n) {
    for (let t = 3; t >= 0; t--) {
        const at = TRACKS[t].indexOf(id);
        if (at >= 0) return at + n < TRACKS[t].length ? TRACKS[t][at + n] : FINISH;
    }
}

function main(text) {
    const dice = text.trim().split(' ').map(Number);
    const stack = [{ turn: 0, total: 0, units: [0, 0, 0, 0] }];
    const done = new Set();
    let answer = 0;
    while (stack.length > 0) {
        const { turn, total, units } = stack.pop();
        if (turn === 10) {
            answer = Math.max(answer, total);
            continue;
        }
        const key = JSON.stringify([turn, total, units.slice().sort()]);
        if (done.has(key)) continue;
        done.add(key);
        for (let u = 0; u < 4; u++) {
            if (units[u] === FINISH) continue;
            const id = moveFrom(units[u], dice[turn]);
            if (id !== FINISH && units.includes(id)) continue;
            const copy = units.slice();
            copy[u] = id;
            stack.push({ turn: turn + 1, total: total + pointOf(id), units: copy });
        }
    }
    console.log(answer);
}

let data = '';
process.stdin.on('data', (chunk) => { data += chunk; }).on('end', () => main(data));
