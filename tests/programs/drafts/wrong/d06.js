const nums = require('fs').readFileSync('/dev/stdin').toString().trim().split(' ').map(Number);

const board = [];
for (let i = 0; i < 20; i++) board[i] = { score: i * 2, red: i + 1 };
board[20] = { score: 40, red: 0 };
board[21] = { score: 13, red: 22 };
board[22] = { score: 16, red: 23 };
board[23] = { score: 19, red: 29 };
board[24] = { score: 22, red: 25 };
board[25] = { score: 24, red: 29 };
board[26] = { score: 28, red: 27 };
board[27] = { score: 29, red: 28 };
board[28] = { score: 26, red: 29 };
board[29] = { score: 25, red: 30 };
board[30] = { score: 30, red: 31 };
board[31] = { score: 35, red: 20 };
board[5].blue = 21;
board[10].blue = 24;
board[15].blue = 26;

function move(pos, count) {
  for (let i = 0; i < count; i++) {
    if (board[pos].blue) pos = board[pos].blue;
    else pos = board[pos].red;
  }
  return pos;
}

let ans = 0;
function dfs(cnt, sum, pieces) {
  if (cnt === 10) {
    if (sum > ans) ans = sum;
    return;
  }
  for (let i = 0; i < 4; i++) {
    const np = move(pieces[i], nums[cnt]);
    if (np !== 0 && pieces.includes(np)) continue;
    const copy = [...pieces];
    copy[i] = np;
    dfs(cnt + 1, sum + board[np].score, copy);
  }
}

dfs(0, 0, [0, 0, 0, 0]);
console.log(ans);
