var fs = require("fs");
var input = fs.readFileSync(0).toString().trim().split(" ");
var dice = [];
for (var i = 0; i < 10; i++) dice.push(parseInt(input[i]));

var lines = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38],
    [13, 16, 19],
    [22],
    [28, 27, 26],
    [25, 30, 35],
    [40],
    [0]
];
var after = [5, 4, 4, 4, 5, 6, 6]; // 줄이 끝나면 이어지는 줄

var horses = new Array(4).fill({ line: 0, idx: 0 });
var answer = 0;

function move(h, n) {
    if (h.line == 0 && h.idx > 0 && h.idx % 5 == 0) {
        h.line = h.idx / 5;
        h.idx = 0;
        n--;
    }
    for (; n > 0; n--) {
        h.idx++;
        if (h.idx == lines[h.line].length) {
            h.line = after[h.line];
            h.idx = 0;
        }
    }
}

function crash(h) {
    if (h.line == 6) return false;
    return horses.some(function (o) {
        return o !== h && o.line == h.line && o.idx == h.idx;
    });
}

function dfs(n, sum) {
    if (sum > answer) answer = sum;
    if (n == 10) return;
    for (var k = 0; k < 4; k++) {
        var h = horses[k];
        if (h.line == 6) continue;
        var l = h.line, x = h.idx;
        move(h, dice[n]);
        if (!crash(h)) dfs(n + 1, sum + lines[h.line][h.idx]);
        h.line = l;
        h.idx = x;
    }
}

dfs(0, 0);
console.log(answer);
