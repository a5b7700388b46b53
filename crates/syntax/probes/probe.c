// Linked with a copy of a C or C++ program, and records the grids that the copy shows it.
// The settings and the trace are the same in every language: see `crates/trace/src/probe.rs`.
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum { MOST_SITES = 20000, MOST_CELLS = 400 };

int judge_left[MOST_SITES], judge_side, judge_first;
static char modes[MOST_SITES + 1];
static int misses[MOST_SITES], room, start, end, ticks;
static FILE *trace;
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

static void finish(void) {
    if (room >= 0) fputs(".\n", trace);
    fflush(trace);
}

__attribute__((constructor(101))) static void begin(void) {
    const char *settings = getenv("JUDGE2048_PROBE");
    int cap = 0, path = 0;
    sscanf(settings, "%20000s %d %d %d %d %d %d %n", modes, &judge_side, &judge_first, &cap, &room,
           &start, &end, &path);
    for (int site = 0; modes[site]; site++) judge_left[site] = modes[site] == '0' ? 0 : cap;
    trace = fopen(settings + path, "wb");
    atexit(finish);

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

static void write_line(int site, const long long *cells, int count) {
    judge_left[site]--;
    room -= fprintf(trace, "%d", site) + 1;
    for (int place = 0; place < count; place++) room -= fprintf(trace, " %lld", cells[place]);
    fputc('\n', trace);
    if (room < 0) exit(0);
}

int judge_mark(int site) {
    if (!judge_left[site]) return 0;
    write_line(site, NULL, 0);
    return 1;
}

void judge_leave(int *entered) {
    if (*entered) fputs("<\n", trace);
}

static int read_all(const void *grid, judge_reader read, long long *cells) {
    if (sigsetjmp(escape, 0)) return 0;
    for (int place = 0; place < judge_side * judge_side; place++) {
        if (!read(grid, place / judge_side, place % judge_side, &cells[place])) return 0;
    }
    return 1;
}

void judge_see(int site, const void *grid, judge_reader read) {
    int always = modes[site] == '1';
    if (!always && (ticks < start || ticks > end)) return;
    long long cells[MOST_CELLS];
    is_reading = 1;
    int is_grid = read_all(grid, read, cells);
    is_reading = 0;
    if (is_grid) {
        misses[site] = 41;
        ticks += always;
        write_line(site, cells, judge_side * judge_side);
    } else if (++misses[site] == 40) {
        // Most names never hold a grid, and asking costs time.
        judge_left[site] = 0;
    }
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
    return 1;
}

void judge_see_c(int site, const void *place, int is_pointer, int has_row_pointers, long row_bytes,
                 int cell_bytes) {
    struct layout described = {(const char *)place, is_pointer, has_row_pointers, row_bytes, cell_bytes};
    judge_see(site, &described, read_c);
}
