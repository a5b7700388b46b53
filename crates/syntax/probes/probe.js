// Goes before a copy of a JavaScript program, and records the grids that the copy shows it.
// The settings and the trace are the same in every language: see `crates/trace/src/probe.rs`.
const _j = ((process, Array, Object, Number) => {
  const fs = process.getBuiltinModule ? process.getBuiltinModule("fs") : require("fs");
  const [modes, ...rest] = process.env.JUDGE2048_PROBE.split(" ");
  const [side, first, cap, bytes, start, end] = rest.splice(0, 6).map(Number);
  const left = [...modes].map((mode) => (mode === "0" ? 0 : cap));
  const misses = left.map(() => 0);
  const lines = [];
  let [room, ticks] = [bytes, 0];
  process.on("exit", () => fs.writeFileSync(rest.join(" "), lines.join("") + (room < 0 ? "" : ".\n")));

  function write(site, line) {
    left[site] -= 1;
    lines.push(line + "\n");
    room -= line.length + 1;
    if (room < 0) process.exit(0);
  }

  // Throws if the value is no grid.
  function cells(value) {
    const isList = (it) => Array.isArray(it) || ArrayBuffer.isView(it);
    const grid = isList(value) ? value : Object.values(value).find(isList);
    const found = [];
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const flat = !isList(grid[first]);
        const cell = flat ? grid[first + row * side + column] : grid[first + row][first + column];
        found.push(typeof cell === "object" ? Object.values(cell)[0] : cell);
      }
    }
    if (!found.every(Number.isInteger)) throw null;
    return found.join(" ");
  }

  function see(site, get) {
    const always = modes[site] === "1";
    if (!always && (ticks < start || ticks > end)) return;
    let text;
    try {
      text = cells(get());
    } catch {
      // Most names never hold a grid, and asking costs time.
      if (++misses[site] === 40) left[site] = 0;
      return;
    }
    misses[site] = 41;
    ticks += always;
    write(site, `${site} ${text}`);
  }

  const mark = (site) => (left[site] > 0 ? (write(site, `${site}`), true) : false);
  const give = (site, value) => (left[site] && see(site, () => value), value);
  const leave = (entered) => entered && lines.push("<\n");
  return { left, see, mark, give, leave };
})(globalThis.process, globalThis.Array, globalThis.Object, globalThis.Number);
