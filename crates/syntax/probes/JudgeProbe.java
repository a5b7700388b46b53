// Goes after a copy of a Java program. It records and replaces the grids that the copy shows it.
// The settings and the trace are the same in every language: see `crates/probe/src/lib.rs`.
// It cannot import anything, so it spells each name out.
final class JudgeProbe {
    // Only a warm process has the property: see `crates/runner/harnesses/Warm.java`.
    private static final String WARM = System.getProperty("JUDGE2048_PROBE");
    private static final String[] SETTINGS = (WARM == null ? System.getenv("JUDGE2048_PROBE") : WARM).split(" ", 9);
    private static final String MODES = SETTINGS[0];
    private static final int JOB = number(1), SIDE = number(2), FIRST = number(3), LAST = number(5);
    private static final long[] TAGS = cells(6), TRIAL = cells(7), NONE = {};
    private static final StringBuilder TRACE = new StringBuilder();
    private static final java.util.Set<String> KNOWN = new java.util.HashSet<>();
    private static final int[] MISSES = new int[MODES.length()];
    static final boolean[] ON = new boolean[MODES.length()];
    private static int room = number(4), move = 1, core = -1;
    private static long[] before = NONE;

    static {
        for (int site = 0; site < ON.length; site++) ON[site] = MODES.charAt(site) != '0';
        Thread writer = new Thread() {
            @Override
            public void run() {
                try (java.io.Writer file = new java.io.FileWriter(SETTINGS[8])) {
                    file.append(TRACE).append(room < 0 ? "" : ".\n");
                } catch (java.io.IOException error) {
                    // A trace that is missing says so itself.
                }
            }
        };
        if (WARM == null) Runtime.getRuntime().addShutdownHook(writer);
        else System.getProperties().put("judge2048.atExit", writer);
    }

    private static int number(int index) {
        return Integer.parseInt(SETTINGS[index]);
    }

    private static long[] cells(int index) {
        String[] words = SETTINGS[index].split(",");
        long[] cells = new long[words.length];
        for (int place = 0; place < cells.length; place++) cells[place] = Long.parseLong(words[place]);
        return cells;
    }

    private static String line(String start, int site, long[]... grids) {
        StringBuilder line = new StringBuilder(start).append(site);
        for (long[] cells : grids) for (long cell : cells) line.append(' ').append(cell);
        return line.toString();
    }

    private static void write(String line) {
        if (room >= 0) TRACE.append(line).append('\n');
        if (--room >= 0) return;
        // An error ends only this thread. A program that catches it gets it again, and can print nothing.
        if (WARM == null || Thread.activeCount() > 1) System.exit(0);
        System.setProperty("judge2048.stopped", "");
        System.out.close();
        throw new Error();
    }

    static boolean mark(int site) {
        if (!ON[site]) return false;
        char mode = MODES.charAt(site);
        if (mode >= 'C') {
            if (core >= 0) endMove(NONE);
            core = site;
        }
        if (JOB == 0 && (mode != '2' || move == LAST)) write(line("", site));
        return true;
    }

    static void leave(boolean entered) {
        if (entered) write("<");
    }

    private static void endMove(long[] after) {
        String line = line("= ", core, before, after);
        if (move++ == LAST) room = Math.min(room, 0);
        if (JOB == 0 || JOB == 1 && KNOWN.add(line)) write(line);
        core = -1;
        before = NONE;
    }

    static void see(int site, Object value) {
        char mode = MODES.charAt(site);
        if (mode == '2' ? move != LAST : mode > '2' && core >= 0 != (mode == '5')) return;
        long[] cells;
        try {
            if ((mode == '3' || mode == '4') && move == LAST) access(value, TRIAL);
            cells = access(value, NONE);
            if (mode == '5') access(value, replacement(cells));
        } catch (RuntimeException | IllegalAccessException noGrid) {
            // Most names never hold a grid, and asking costs time.
            ON[site] = ++MISSES[site] != 40;
            return;
        }
        MISSES[site] = 41;
        if (mode == '5') endMove(cells);
        if (mode == '3') before = cells;
        if (mode < '4' && JOB == 0) write(line("", site, cells));
    }

    private static long[] replacement(long[] after) {
        long[] best = TAGS.clone();
        for (int place = 0; place < best.length; place++) best[place] += best[place] == 0 ? 0 : 32 * move;
        if (JOB != 2 || before.length == 0) return best;
        int least = Integer.MAX_VALUE;
        for (char direction : "LRUD".toCharArray()) {
            if (MODES.charAt(core) != 'C' && MODES.charAt(core) != direction) continue;
            long[] right = slid(direction);
            int distance = 0;
            for (int place = 0; place < right.length; place++) distance += right[place] == after[place] ? 0 : 1;
            if (distance < least) {
                least = distance;
                best = right;
            }
        }
        return best;
    }

    private static long[] slid(char direction) {
        long[] after = new long[SIDE * SIDE];
        boolean inRows = direction == 'L' || direction == 'R', forward = direction == 'L' || direction == 'U';
        int stride = (inRows ? 1 : SIDE) * (forward ? 1 : -1);
        for (int line = 0; line < SIDE; line++) {
            int wall = line * (inRows ? SIDE : 1) + (forward ? 0 : (1 - SIDE) * stride);
            for (int step = 0, at = wall; step < SIDE; step++) {
                long tile = before[wall + step * stride];
                if (tile == 0) continue;
                if (after[at] != 0 && after[at] != tile) at += stride;
                after[at] += tile;
                if (after[at] != tile) at += stride;
            }
        }
        return after;
    }

    // Gives all cells, and puts the `planted` ones in their place if there are any.
    private static long[] access(Object value, long[] planted) throws IllegalAccessException {
        Object grid = isList(value) ? value : field(value, true).get(value);
        boolean flat = !isList(item(grid, FIRST));
        long[] cells = new long[SIDE * SIDE];
        for (int place = 0; place < cells.length; place++) {
            Object owner = flat ? grid : item(grid, FIRST + place / SIDE);
            int at = FIRST + (flat ? place : place % SIDE);
            java.lang.reflect.Field field = null;
            if (!(item(owner, at) instanceof Number)) {
                owner = item(owner, at);
                at = 0;
                if (!isList(owner)) field = field(owner, false);
            }
            Number old = (Number) (field == null ? item(owner, at) : field.get(owner));
            cells[place] = old.longValue();
            if (planted.length == 0) continue;

            Object cell = Integer.valueOf((int) planted[place]);
            if (old instanceof Long) cell = Long.valueOf(planted[place]);
            if (old instanceof Short) cell = Short.valueOf((short) planted[place]);
            if (field != null) field.set(owner, cell);
            else if (owner.getClass().isArray()) java.lang.reflect.Array.set(owner, at, cell);
            else list(owner).set(at, cell);
        }
        return cells;
    }

    private static boolean isList(Object value) {
        return value instanceof java.util.List || value != null && value.getClass().isArray();
    }

    @SuppressWarnings("unchecked")
    private static java.util.List<Object> list(Object value) {
        return (java.util.List<Object>) value;
    }

    private static Object item(Object list, int index) {
        return list instanceof java.util.List ? list(list).get(index) : java.lang.reflect.Array.get(list, index);
    }

    // The first list or the first number in an object of the program's own classes.
    private static java.lang.reflect.Field field(Object owner, boolean list) throws IllegalAccessException {
        if (owner.getClass().getClassLoader() == null) return null;
        for (java.lang.reflect.Field field : owner.getClass().getDeclaredFields()) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            Object value = field.get(owner);
            if (list ? isList(value) : value instanceof Number) return field;
        }
        return null;
    }
}
