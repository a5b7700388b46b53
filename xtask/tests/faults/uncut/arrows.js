// Its one cut is for a move that changes nothing.
const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const N = Number(input[0]);
const board = input.slice(1).map((v) => v.trim().split(' ').map(Number));
let answer = 0;

const slide = (row) => {
  const nums = row.filter((v) => v > 0);
  const out = [];
  for (let i = 0; i < nums.length; i++) {
    if (nums[i] === nums[i + 1]) {
      out.push(nums[i] * 2);
      i++;
    } else out.push(nums[i]);
  }
  while (out.length < N) out.push(0);
  return out;
};
const transpose = (b) => b.map((_, i) => b.map((row) => row[i]));
const left = (b) => b.map(slide);
const right = (b) => b.map((row) => slide([...row].reverse()).reverse());
const up = (b) => transpose(left(transpose(b)));
const down = (b) => transpose(right(transpose(b)));

function dfs(cur, depth) {
  for (const row of cur) answer = Math.max(answer, ...row);
  if (depth === 10) return;
  for (const move of [left, right, up, down]) {
    const next = move(cur);
    if (JSON.stringify(next) === JSON.stringify(cur)) continue;
    dfs(next, depth + 1);
  }
}

dfs(board, 0);
console.log(answer);
