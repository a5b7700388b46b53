// BFS with a queue and a visited set over flat arrays (row*n+col).
const nums = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const n = nums[0];

function index(dir, line, k) {
  if (dir === 'left') return line * n + k;
  if (dir === 'right') return line * n + (n - 1 - k);
  if (dir === 'up') return k * n + line;
  return (n - 1 - k) * n + line;
}

function move(cells, dir) {
  const out = new Array(n * n).fill(0);
  for (let line = 0; line < n; line++) {
    let w = 0;
    for (let k = 0; k < n; k++) {
      const v = cells[index(dir, line, k)];
      if (v === 0) continue;
      const target = index(dir, line, w);
      if (out[target] === 0) {
        out[target] = v;
      } else if (out[target] === v) {
        out[target] = v * 2;
        w++;
      } else {
        w++;
        out[index(dir, line, w)] = v;
      }
    }
  }
  return out;
}

function bfs(start) {
  const visited = new Set([start.join(',')]);
  const queue = [[start, 0]];
  let answer = 0;
  while (queue.length > 0) {
    const [cells, dist] = queue.shift();
    answer = Math.max(answer, ...cells);
    if (dist === 5) continue;
    for (const dir of ['up', 'right', 'down', 'left']) {
      const next = move(cells, dir);
      const key = next.join(',');
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push([next, dist + 1]);
    }
  }
  return answer;
}

console.log(bfs(nums.slice(1, 1 + n * n)));
