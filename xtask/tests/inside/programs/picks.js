// Picks five directions first, then replays them on a global board with dx/dy and merged flags.
var tokens = require("fs").readFileSync(0, "utf-8").trim().split(/\s+/);
var N = +tokens[0];
var original = [];
for (let i = 0; i < N; i++) {
  original.push(tokens.slice(1 + i * N, 1 + (i + 1) * N).map(Number));
}

const DX = [-1, 0, 1, 0];
const DY = [0, 1, 0, -1];
let board;
let picked = [];
let maxValue = 0;

function step(dir) {
  const locked = original.map((row) => row.map(() => false));
  const xs = [...Array(N).keys()];
  const ys = [...Array(N).keys()];
  if (DX[dir] > 0) xs.reverse();
  if (DY[dir] > 0) ys.reverse();
  for (const x of xs) {
    for (const y of ys) {
      if (board[x][y] > 0) moveTile(x, y, dir, locked);
    }
  }
}

function moveTile(x, y, dir, locked) {
  const nx = x + DX[dir];
  const ny = y + DY[dir];
  if (nx < 0 || nx >= N || ny < 0 || ny >= N) return;
  if (board[nx][ny] === 0) {
    board[nx][ny] = board[x][y];
    board[x][y] = 0;
    moveTile(nx, ny, dir, locked);
  } else if (board[nx][ny] === board[x][y] && !locked[nx][ny]) {
    board[nx][ny] *= 2;
    board[x][y] = 0;
    locked[nx][ny] = true;
  }
}

function simulate() {
  board = original.map((row) => [...row]);
  for (const dir of picked) step(dir);
  for (const row of board) {
    maxValue = Math.max(maxValue, ...row);
  }
}

function choose() {
  if (picked.length === 5) {
    simulate();
    return;
  }
  for (let dir = 0; dir < 4; dir++) {
    picked.push(dir);
    choose();
    picked.pop();
  }
}

choose();
console.log(maxValue);
