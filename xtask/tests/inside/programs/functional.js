// Functional style with map and filter, where every move returns new rows.
const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const N = Number(lines[0]);
const initial = lines.slice(1, N + 1).map((line) => line.trim().split(/\s+/).map(Number));

const mergeTiles = (tiles) => {
  if (tiles.length < 2) return tiles;
  const [first, second, ...rest] = tiles;
  if (first === second) return [first + second, ...mergeTiles(rest)];
  return [first, ...mergeTiles([second, ...rest])];
};

const slideRow = (row) => {
  const merged = mergeTiles(row.filter((v) => v !== 0));
  return merged.concat(Array(N - merged.length).fill(0));
};

const transpose = (board) => board.map((row, i) => row.map((_, j) => board[j][i]));
const mirror = (board) => board.map((row) => [...row].reverse());

const moveLeft = (board) => board.map(slideRow);
const moveRight = (board) => mirror(moveLeft(mirror(board)));
const moveUp = (board) => transpose(moveLeft(transpose(board)));
const moveDown = (board) => transpose(moveRight(transpose(board)));

const maxTile = (board) => {
  const rowMax = board.map((row) => Math.max(...row));
  return Math.max(...rowMax);
};

const solution = (board, count) => {
  if (count === 5) return maxTile(board);
  return [moveLeft, moveRight, moveUp, moveDown]
    .map((move) => solution(move(board), count + 1))
    .reduce((a, b) => Math.max(a, b));
};

console.log(solution(initial, 0));
