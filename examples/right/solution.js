// Baekjoon 12100: slide left, and rotate the board to get the other directions.
const [n, ...cells] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);

function slideLeft(row) {
  const tiles = row.filter((tile) => tile !== 0);
  const result = [];
  for (let i = 0; i < tiles.length; i++) {
    result.push(tiles[i] === tiles[i + 1] ? tiles[i++] * 2 : tiles[i]);
  }
  return row.map((_, i) => result[i] ?? 0);
}

function search(board, movesLeft) {
  if (movesLeft === 0) return Math.max(...board.map((row) => Math.max(...row)));
  let best = 0;
  for (let turn = 0; turn < 4; turn++) {
    board = board.map((_, column) => board.map((row) => row[column]).reverse());
    best = Math.max(best, search(board.map(slideLeft), movesLeft - 1));
  }
  return best;
}

console.log(search(Array.from({ length: n }, (_, row) => cells.slice(row * n, (row + 1) * n)), 5));
