// Goes before a copy of a C or C++ program. It includes nothing, so that no name can clash with the
// program's own; probe.c does the work.
#ifdef __cplusplus
extern "C" {
#endif
// Puts the cell of `grid` at a row and a column into `cell`, or gives 0 if there is none.
// It then hands the cell's address to `judge_store`, which may replace it.
typedef int (*judge_reader)(const void *grid, int row, int column, long long *cell);
extern int judge_on[], judge_side, judge_first;
void judge_see(int site, const void *grid, judge_reader read);
void judge_see_c(int site, const void *place, int is_pointer, int has_row_pointers, long row_bytes,
                 int cell_bytes);
void judge_store(const void *cell, int bytes);
int judge_mark(int site);
void judge_leave(int *entered);
#ifdef __cplusplus
}

// Each overload with an `int` is preferred where it compiles, and the one with a `long` is the rest.
namespace judge_probe {
template <class T> auto has(const T &list, int at, int) -> decltype(list.size(), true) {
    return at < (int)list.size();
}
template <class T> bool has(const T &, int, long) { return true; }

template <class T> auto number(const T &cell, long long *out, int) -> decltype(cell % 2, true) {
    return *out = (long long)cell, judge_store(&cell, sizeof cell), true;
}
template <class T> auto number(const T &cell, long long *out, long) -> decltype(cell.first % 2, true) {
    return number(cell.first, out, 0);
}
// A cell that is a struct is taken to start with its value.
template <class T> bool number(const T &cell, long long *out, ...) {
    return __is_class(T) && sizeof cell >= sizeof(int) && number(*(const int *)&cell, out, 0);
}

template <class T> auto cell(const T &grid, int row, int column, long long *out, int)
    -> decltype((void)grid[0][0], true) {
    row += judge_first, column += judge_first;
    return has(grid, row, 0) && has(grid[row], column, 0) && number(grid[row][column], out, 0);
}
template <class T> auto cell(const T &grid, int row, int column, long long *out, long)
    -> decltype(grid[0] % 2, true) {
    int at = judge_first + row * judge_side + column;
    return has(grid, at, 0) && number(grid[at], out, 0);
}
template <class T> bool cell(const T &, int, int, long long *, ...) { return false; }

template <class T> int read(const void *grid, int row, int column, long long *out) {
    return cell(*(const T *)grid, row, column, out, 0);
}
template <class T> void see(int site, const T &grid) { judge_see(site, &grid, read<T>); }
}
#else
// The probe gets the grid's address: a pointer such as `rows[i]` may not be safe to read yet.
#define judge_is_pointer(list) __builtin_types_compatible_p(__typeof__(list), __typeof__(&(list)[0]))
#define judge_see_rows(site, grid)                                                  \
    judge_see_c(site, &(grid), judge_is_pointer(grid), judge_is_pointer((grid)[0]), \
                sizeof(grid)[0], sizeof(grid)[0][0])
#define judge_see_flat(site, grid) \
    judge_see_c(site, &(grid), judge_is_pointer(grid), 0, 0, sizeof(grid)[0])
#endif
