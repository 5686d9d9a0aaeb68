var readline = require("readline");
var rl = readline.createInterface({ input: process.stdin });

var ring = [];
for (var n = 0; n <= 40; n += 2) ring.push(n);
// inner squares are written as 100 + score
var routes = {
    10: [113, 116, 119, 125, 130, 135, 40],
    20: [122, 124, 125, 130, 135, 40],
    30: [128, 127, 126, 125, 130, 135, 40]
};

function ahead(at) {
    if (routes[at]) return routes[at];
    if (at < 100) return ring.slice(at / 2 + 1);
    for (var k in routes) {
        var i = routes[k].indexOf(at);
        if (i >= 0) return routes[k].slice(i + 1);
    }
}

function solution(rolls) {
    var top = new Array(11).fill(0);
    var at = [0, 0, 0, 0];

    function rec(t, score) {
        if (t >= 5 && top[t] - score > 60) return;
        if (score > top[t]) top[t] = score;
        if (t == 10) return;
        for (var m = 0; m < 4; m++) {
            var old = at[m];
            if (old === null) continue;
            var dest = ahead(old)[rolls[t] - 1] || null;
            if (dest !== null && at.indexOf(dest) != -1) continue;
            at[m] = dest;
            rec(t + 1, score + (dest === null ? 0 : dest % 100));
            at[m] = old;
        }
    }

    rec(0, 0);
    return top[10];
}

rl.on("line", function (line) {
    console.log(solution(line.trim().split(" ").map(Number)));
    rl.close();
});
