// Goes before a copy of a JavaScript program. It records and replaces the grids that the copy shows it.
// The settings and the trace are the same in every language: see `crates/probe/src/lib.rs`.
const _j = ((process, Array, Object, Number, Set) => {
  const fs = process.getBuiltinModule ? process.getBuiltinModule("fs") : require("fs");
  const [modes, job, ...rest] = process.env.JUDGE2048_PROBE.split(" ");
  const [side, first, room, last] = rest.splice(0, 4).map(Number);
  const [tags, trial] = rest.splice(0, 2).map((word) => word.split(",").filter(Boolean).map(Number));
  const on = [...modes].map((mode) => mode !== "0");
  const misses = on.map(() => 0);
  const lines = [];
  const known = new Set();
  let [move, core, before, ending] = [1, null, [], "."];
  process.on("exit", () => fs.writeFileSync(rest.join(" "), `${lines.concat(ending).join("\n")}\n`));

  function stop() {
    ending = "";
    process.exit(0);
  }

  function write(line) {
    if (lines.push(line) > room) stop();
  }

  function mark(site) {
    if (!on[site]) return false;
    if (modes[site] >= "C") {
      if (core !== null) endMove([]);
      core = site;
    }
    if (job === "0" && (modes[site] !== "2" || move === last)) write(`${site}`);
    return true;
  }

  function endMove(after) {
    const line = `= ${core} ${before.concat(after).join(" ")}`;
    if (job !== "2" && !known.has(line)) write(line);
    if (job === "1") known.add(line);
    if (move === last) stop();
    [move, core, before] = [move + 1, null, []];
  }

  // Writes the `planted` cells, if there are any, and gives all cells. Throws if the value is no grid.
  function access(value, planted) {
    const isList = (it) => Array.isArray(it) || ArrayBuffer.isView(it);
    const grid = isList(value) ? value : Object.values(value).find(isList);
    const isFlat = !isList(grid[first]);
    const cells = [];
    for (let place = 0; place < side * side; place++) {
      const row = first + (place - (place % side)) / side;
      if (planted.length && !isFlat && grid.indexOf(grid[row]) < row) grid[row] = grid[row].slice();
      let [owner, key] = isFlat ? [grid, first + place] : [grid[row], first + (place % side)];
      if (typeof owner[key] === "object") [owner, key] = [owner[key], Object.keys(owner[key])[0]];
      if (!Number.isInteger(owner[key])) throw null;
      if (planted.length) owner[key] = planted[place];
      cells.push(owner[key]);
    }
    return cells;
  }

  function slid(direction) {
    const after = before.map(() => 0);
    for (let line = 0; line < side; line++) {
      const place = (step) => {
        const along = "LU".includes(direction) ? step : side - 1 - step;
        return "LR".includes(direction) ? line * side + along : along * side + line;
      };
      for (let step = 0, at = 0; step < side; step++) {
        const tile = before[place(step)];
        if (!tile) continue;
        if (after[place(at)] && after[place(at)] !== tile) at++;
        after[place(at)] += tile;
        if (after[place(at)] !== tile) at++;
      }
    }
    return after;
  }

  function replacement(after) {
    if (job !== "2" || !before.length) return tags.map((cell) => cell && cell + 32 * move);
    const distance = (cells) => cells.filter((cell, place) => cell !== after[place]).length;
    const right = [...(modes[core] === "C" ? "LRUD" : modes[core])].map(slid);
    return right.sort((one, other) => distance(one) - distance(other))[0];
  }

  function see(site, get) {
    const mode = modes[site];
    if (mode === "2" ? move !== last : mode > "2" && (core !== null) !== (mode === "5")) return;
    let cells;
    try {
      const value = get();
      cells = access(value, "34".includes(mode) && move === last ? trial : []);
      if (mode === "5") access(value, replacement(cells));
    } catch {
      // Most names never hold a grid, and asking costs time.
      on[site] = ++misses[site] !== 40;
      return;
    }
    misses[site] = 41;
    if (mode === "5") endMove(cells);
    if (mode === "3") before = cells;
    if (mode < "4" && job === "0") write(`${site} ${cells.join(" ")}`);
  }

  function give(site, value) {
    if (on[site]) see(site, () => value);
    return value;
  }

  const leave = (entered) => entered && write("<");
  return { on, see, mark, give, leave };
})(globalThis.process, globalThis.Array, globalThis.Object, globalThis.Number, globalThis.Set);
