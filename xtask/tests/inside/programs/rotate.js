// A class that rotates, pushes left and rotates back, skipping moves that change nothing.
const fs = require('fs');
const input = fs.readFileSync(0).toString().trim().split('\n');
const size = parseInt(input.shift());

class Puzzle {
    constructor(rows) {
        this.rows = rows.map(r => r.slice());
    }

    rotate(times) {
        for (let t = 0; t < times; t++) {
            const turned = Array.from({ length: size }, () => Array(size).fill(0));
            for (let r = 0; r < size; r++) {
                for (let c = 0; c < size; c++) {
                    turned[c][size - 1 - r] = this.rows[r][c];
                }
            }
            this.rows = turned;
        }
    }

    pushLeft() {
        for (const row of this.rows) {
            const stack = [];
            let justMerged = false;
            for (const v of row) {
                if (!v) continue;
                if (!justMerged && stack[stack.length - 1] === v) {
                    stack.push(stack.pop() * 2);
                    justMerged = true;
                } else {
                    stack.push(v);
                    justMerged = false;
                }
            }
            for (let c = 0; c < size; c++) row[c] = stack[c] || 0;
        }
    }

    same(other) {
        return this.rows.every((row, r) => row.every((v, c) => v === other.rows[r][c]));
    }

    score() {
        const all = this.rows.flat();
        all.sort((a, b) => b - a);
        return all[0];
    }
}

let best = 0;

function explore(puzzle, depth) {
    best = Math.max(best, puzzle.score());
    if (depth >= 5) return;
    for (let d = 0; d < 4; d++) {
        const child = new Puzzle(puzzle.rows);
        child.rotate(d);
        child.pushLeft();
        child.rotate((4 - d) % 4);
        if (child.same(puzzle)) continue;
        explore(child, depth + 1);
    }
}

const rows = input.slice(0, size).map(s => s.trim().split(/\s+/).map(Number));
explore(new Puzzle(rows), 0);
console.log(best);
