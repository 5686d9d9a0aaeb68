const input = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(' ').map(Number)

const score = [...Array(21).keys()].map(i => i * 2).concat([13, 16, 19, 25, 22, 24, 28, 27, 26, 30, 35, 0])
const link = score.map((_, i) => i + 1)
Object.assign(link, { 20: 32, 24: 30, 26: 24, 29: 24, 31: 20, 32: 32 })
const fork = { 5: 21, 10: 25, 15: 27 }

let max = 0
const pos = [0, 0, 0, 0]

function search (n, acc) {
  if (acc + (10 - n) * 40 <= max) return
  const moves = []
  for (let i = 0; i < 4; i++) {
    if (pos[i] === 32 || pos.indexOf(pos[i]) < i) continue
    let p = fork[pos[i]] || link[pos[i]]
    for (let k = 1; k < input[n]; k++) p = link[p]
    if (p === 32 || !pos.includes(p)) moves.push([i, p])
  }
  moves.sort((a, b) => score[b[1]] - score[a[1]])
  if (n === 9) {
    if (moves.length) max = Math.max(max, acc + score[moves[0][1]])
    return
  }
  for (const [i, p] of moves) {
    const saved = pos[i]
    pos[i] = p
    search(n + 1, acc + score[p])
    pos[i] = saved
  }
}

search(0, 0)
console.log(max)
