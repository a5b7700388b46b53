// Linked with a copy of a C or C++ program, and records and replaces the grids that it shows.
// The settings and the trace are the same in every language: see `crates/probe/src/lib.rs`.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum { MOST_SITES = 20000, MOST_CELLS = 400, KNOWN_MOVES = 1 << 20 };
enum { RECORD, RECORD_DISTINCT, MEND };

typedef struct {
    int count;
    long long cells[MOST_CELLS];
} Grid;

int judge_on[MOST_SITES], judge_side, judge_first;
static char modes[MOST_SITES + 1];
static int misses[MOST_SITES], job, room, last, move = 1, core = -1;
static Grid tags, trial, before, none;
// What goes into the cell that is being read, if anything does.
static const long long *planted_cell;
static FILE *trace;

#ifdef __wasm__
// WebAssembly has no signals. Its host calls `work`, and gives 0 if that ends at a bad pointer.
int judge_try(int (*work)(void *), void *argument);
static void catch_faults(void) {}
#else
#include <setjmp.h>
#include <signal.h>

#ifdef _WIN32
// Windows has no sigsetjmp, and its longjmp would unwind through the system's own frames.
static void *escape[5];
#define sigsetjmp(place, mask) __builtin_setjmp(place)
#define siglongjmp __builtin_longjmp
#else
static sigjmp_buf escape;
#endif
static volatile sig_atomic_t is_reading;

// A pointer may not be set yet when it is shown. Any other fault is the program's, and ends it.
static void on_fault(int number) {
    if (is_reading) {
#ifdef _WIN32
        signal(number, on_fault);
#endif
        siglongjmp(escape, 1);
    }
    fflush(trace);
    signal(number, SIG_DFL);
}

static void catch_faults(void) {
#ifdef _WIN32
    signal(SIGSEGV, on_fault);
#else
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = on_fault;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
#endif
}

static int judge_try(int (*work)(void *), void *argument) {
    is_reading = 1;
    if (sigsetjmp(escape, 0)) return is_reading = 0;
    int result = work(argument);
    is_reading = 0;
    return result;
}
#endif

static void finish(void) {
    if (room >= 0) fputs(".\n", trace);
    fflush(trace);
}

// Reads cells, each with a comma after it, and gives what follows the next space.
static char *read_grid(char *text, Grid *grid) {
    while (*text != ' ' && *text != ',') {
        grid->cells[grid->count++] = strtoll(text, &text, 10);
        text++;
    }
    return strchr(text, ' ') + 1;
}

__attribute__((constructor(101))) static void begin(void) {
    char *settings = getenv("JUDGE2048_PROBE");
    int used = 0;
    sscanf(settings, "%20000s %d %d %d %d %d %n", modes, &job, &judge_side, &judge_first, &room, &last,
           &used);
    for (int site = 0; modes[site]; site++) judge_on[site] = modes[site] != '0';
    trace = fopen(read_grid(read_grid(settings + used, &tags), &trial), "wb");
    atexit(finish);
    catch_faults();
}

static void end_line(void) {
    fputc('\n', trace);
    if (--room < 0) exit(0);
}

static void write_line(const char *start, int site, const Grid *one, const Grid *other) {
    fprintf(trace, "%s%d", start, site);
    for (int place = 0; place < one->count; place++) fprintf(trace, " %lld", one->cells[place]);
    for (int place = 0; place < other->count; place++) fprintf(trace, " %lld", other->cells[place]);
    end_line();
}

// A move that another has pushed out of the table is only written twice.
static int is_new_move(const Grid *after) {
    static unsigned long long known[KNOWN_MOVES];
    unsigned long long hash = core + 1;
    for (int place = 0; place < before.count + after->count; place++) {
        long long cell = place < before.count ? before.cells[place] : after->cells[place - before.count];
        hash = (hash ^ (hash >> 29) ^ (unsigned long long)cell) * 0x9e3779b97f4a7c15ULL + 1;
    }
    unsigned long long *slot = &known[(hash >> 32) % KNOWN_MOVES], old = *slot;
    return (*slot = hash) != old;
}

static void end_move(const Grid *after) {
    if (move++ == last) room = 0;
    if (job == RECORD || (job == RECORD_DISTINCT && is_new_move(after))) {
        write_line("= ", core, &before, after);
    }
    core = -1;
    before.count = 0;
}

int judge_mark(int site) {
    if (!judge_on[site]) return 0;
    if (modes[site] >= 'C') {
        if (core >= 0) end_move(&none);
        core = site;
    }
    if (job == RECORD && (modes[site] != '2' || move == last)) write_line("", site, &none, &none);
    return 1;
}

void judge_leave(int *entered) {
    if (!*entered) return;
    fputc('<', trace);
    end_line();
}

static void slide(char direction, Grid *after) {
    int side = judge_side, in_rows = direction == 'L' || direction == 'R';
    int forward = direction == 'L' || direction == 'U', stride = (in_rows ? 1 : side) * (forward ? 1 : -1);
    after->count = before.count;
    memset(after->cells, 0, before.count * sizeof *after->cells);
    for (int line = 0; line < side; line++) {
        int wall = line * (in_rows ? side : 1) + (forward ? 0 : (1 - side) * stride);
        for (int step = 0, at = wall; step < side; step++) {
            long long tile = before.cells[wall + step * stride];
            if (!tile) continue;
            if (after->cells[at] && after->cells[at] != tile) at += stride;
            after->cells[at] += tile;
            if (after->cells[at] != tile) at += stride;
        }
    }
}

static const Grid *replacement(const Grid *after) {
    static Grid best, right;
    best.count = tags.count;
    for (int place = 0; place < tags.count; place++) {
        best.cells[place] = tags.cells[place] ? tags.cells[place] + 32 * move : 0;
    }
    int least = MOST_CELLS + 1;
    for (const char *direction = "LRUD"; job == MEND && before.count && *direction; direction++) {
        if (modes[core] != 'C' && modes[core] != *direction) continue;
        slide(*direction, &right);
        int distance = 0;
        for (int place = 0; place < right.count; place++) distance += right.cells[place] != after->cells[place];
        if (distance < least) least = distance, best = right;
    }
    return &best;
}

void judge_store(const void *cell, int bytes) {
    if (!planted_cell) return;
    if (bytes == 1) *(char *)cell = (char)*planted_cell;
    if (bytes == 2) *(short *)cell = (short)*planted_cell;
    if (bytes == 4) *(int *)cell = (int)*planted_cell;
    if (bytes == 8) *(long long *)cell = *planted_cell;
}

typedef struct {
    const void *grid;
    judge_reader read;
    Grid *found;
    const Grid *planted;
} Access;

static int access_each(void *described) {
    const Access *access = (const Access *)described;
    Grid *found = access->found;
    for (found->count = 0; found->count < judge_side * judge_side; found->count++) {
        int place = found->count;
        planted_cell = access->planted->count ? &access->planted->cells[place] : NULL;
        if (!access->read(access->grid, place / judge_side, place % judge_side, &found->cells[place])) return 0;
    }
    return 1;
}

// Reads all cells, and puts the `planted` ones in their place if there are any.
static int access_all(const void *grid, judge_reader read, Grid *found, const Grid *planted) {
    Access access = {grid, read, found, planted};
    return judge_try(access_each, &access);
}

void judge_see(int site, const void *grid, judge_reader read) {
    static Grid found;
    char mode = modes[site];
    if (mode == '2' ? move != last : mode > '2' && (core >= 0) != (mode == '5')) return;
    if ((mode == '3' || mode == '4') && move == last) access_all(grid, read, &found, &trial);
    if (!access_all(grid, read, &found, &none)) {
        // Most names never hold a grid, and asking costs time.
        judge_on[site] = ++misses[site] != 40;
        return;
    }
    misses[site] = 41;
    if (mode == '5') {
        if (job == MEND || tags.count) access_all(grid, read, &found, replacement(&found));
        end_move(&found);
    }
    if (mode == '3') {
        before.count = found.count;
        memcpy(before.cells, found.cells, found.count * sizeof *found.cells);
    }
    if (mode < '4' && job == RECORD) write_line("", site, &found, &none);
}

// C has no templates, so a grid is described by its sizes. A flat one has no bytes in a row.
struct layout {
    const char *place;
    int is_pointer, has_row_pointers;
    long row_bytes;
    int cell_bytes;
};

static int read_c(const void *described, int row, int column, long long *cell) {
    const struct layout *grid = (const struct layout *)described;
    const char *at = grid->is_pointer ? *(const char *const *)grid->place : grid->place;
    at += grid->row_bytes * (judge_first + row);
    if (grid->has_row_pointers) at = *(const char *const *)at;
    at += grid->cell_bytes * (judge_first + column + (grid->row_bytes ? 0 : row * judge_side));
    *cell = grid->cell_bytes == 1 ? *at : grid->cell_bytes == 2 ? *(const short *)at : *(const int *)at;
    judge_store(at, grid->cell_bytes > 4 ? 4 : grid->cell_bytes);
    return 1;
}

void judge_see_c(int site, const void *place, int is_pointer, int has_row_pointers, long row_bytes,
                 int cell_bytes) {
    struct layout described = {(const char *)place, is_pointer, has_row_pointers, row_bytes, cell_bytes};
    judge_see(site, &described, read_c);
}
