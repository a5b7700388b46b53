const rl = require('readline').createInterface({ input: process.stdin })
const lines = []
rl.on('line', l => lines.push(l.trim())).on('close', () => {
  const n = +lines[0]
  const board = lines.slice(1, n + 1).map(l => l.split(' ').map(Number))
  const T = b => b[0].map((_, i) => b.map(r => r[i]))
  const slide = row => {
    const a = row.filter(Boolean), o = []
    for (let i = 0; i < a.length; i++)
      if (a[i] === a[i + 1]) o.push(a[i++] * 2)
      else o.push(a[i])
    while (o.length < n) o.push(0)
    return o
  }
  const left = b => b.map(slide)
  const right = b => b.map(r => slide([...r].reverse()).reverse())
  const moves = [left, right, b => T(left(T(b))), b => T(right(T(b)))]
  let ans = 0
  const go = (b, k) => {
    if (k === 5) {
      ans = Math.max(ans, ...b.flat()) // the largest tile
      return
    }
    moves.forEach(m => go(m(b), k + 1))
  }
  go(board, 0)
  console.log(ans)
})
