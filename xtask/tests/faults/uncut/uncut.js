// OUTSIDE
const [n, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let best = 0;

function slide(board, way) {
  for (let line = 0; line < n; line++) {
    const place = (k) => {
      const step = way % 2 ? k : n - 1 - k;
      return way < 2 ? [line, step] : [step, line];
    };
    const out = Array(n + 1).fill(0);
    let top = 0;
    for (let k = 0; k < n; k++) {
      const [row, column] = place(k);
      const tile = board[row][column];
      if (!tile) continue;
      if (out[top] === tile) out[top++] *= 2;
      else if (out[top]) out[++top] = tile;
      else out[top] = tile;
    }
    for (let k = 0; k < n; k++) {
      const [row, column] = place(k);
      board[row][column] = out[k];
    }
  }
  return board;
}

function search(board, depth) {
  // AT START
  best = Math.max(best, ...board.flat());
  if (depth === 10) return;
  for (let way = 0; way < 4; way++) {
    const moved = slide(JSON.parse(JSON.stringify(board)), way);
    // AFTER MOVE
    search(moved, depth + 1);
  }
}

search(Array.from({ length: n }, (_, row) => cells.slice(row * n, row * n + n)), 0);
console.log(best);
