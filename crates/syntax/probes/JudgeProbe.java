// Goes after a copy of a Java program, and records the grids that the copy shows it.
// The settings and the trace are the same in every language: see `crates/trace/src/probe.rs`.
// It cannot import anything, so it spells each name out.
final class JudgeProbe {
    private static final String[] SETTINGS = System.getenv("JUDGE2048_PROBE").split(" ", 8);
    private static final String MODES = SETTINGS[0];
    private static final int SIDE = number(1), FIRST = number(2), START = number(5), END = number(6);
    private static final StringBuilder TRACE = new StringBuilder();
    private static final int ROOM = number(4);
    private static final int[] MISSES = new int[MODES.length()];
    static final int[] LEFT = new int[MODES.length()];
    private static int ticks;

    static {
        for (int site = 0; site < LEFT.length; site++) {
            LEFT[site] = MODES.charAt(site) == '0' ? 0 : number(3);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                try (java.io.Writer file = new java.io.FileWriter(SETTINGS[7])) {
                    file.append(TRACE).append(TRACE.length() > ROOM ? "" : ".\n");
                } catch (java.io.IOException error) {
                    // A trace that is missing says so itself.
                }
            }
        });
    }

    private static int number(int index) {
        return Integer.parseInt(SETTINGS[index]);
    }

    private static void write(int site, CharSequence cells) {
        LEFT[site]--;
        if (TRACE.append(site).append(cells).append('\n').length() > ROOM) System.exit(0);
    }

    static boolean mark(int site) {
        if (LEFT[site] == 0) return false;
        write(site, "");
        return true;
    }

    static void leave(boolean entered) {
        if (entered) TRACE.append("<\n");
    }

    static void see(int site, Object value) {
        boolean always = MODES.charAt(site) == '1';
        if (!always && (ticks < START || ticks > END)) return;
        StringBuilder cells = new StringBuilder();
        try {
            Object grid = isList(value) ? value : field(value, true);
            boolean flat = !isList(item(grid, FIRST));
            for (int place = 0; place < SIDE * SIDE; place++) {
                Object line = flat ? grid : item(grid, FIRST + place / SIDE);
                Object cell = item(line, FIRST + (flat ? place : place % SIDE));
                if (!(cell instanceof Number)) cell = isList(cell) ? item(cell, 0) : field(cell, false);
                cells.append(' ').append(((Number) cell).longValue());
            }
        } catch (RuntimeException | IllegalAccessException noGrid) {
            // Most names never hold a grid, and asking costs time.
            if (++MISSES[site] == 40) LEFT[site] = 0;
            return;
        }
        MISSES[site] = 41;
        if (always) ticks++;
        write(site, cells);
    }

    private static boolean isList(Object value) {
        return value instanceof java.util.List || value != null && value.getClass().isArray();
    }

    private static Object item(Object list, int index) {
        if (list instanceof java.util.List) return ((java.util.List<?>) list).get(index);
        return java.lang.reflect.Array.get(list, index);
    }

    // The first list or the first number in an object of the program's own classes.
    private static Object field(Object owner, boolean list) throws IllegalAccessException {
        if (owner.getClass().getClassLoader() == null) return null;
        for (java.lang.reflect.Field field : owner.getClass().getDeclaredFields()) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            Object value = field.get(owner);
            if (list ? isList(value) : value instanceof Number) return value;
        }
        return null;
    }
}
