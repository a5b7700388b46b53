// Exits with 42 if standard input is exactly one board within the problem's limits.
#include <cstdio>
#include <cstdlib>

void require(bool holds, const char *rule) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", rule);
    std::exit(43);
}

int number_before(char end) {
    int value = 0, digits = 0, next;
    while ((next = std::getchar()) >= '0' && next <= '9') {
        require(digits < 4 && (digits == 0 || value > 0), "a number is too long, or starts with 0");
        value = 10 * value + next - '0';
        digits++;
    }
    require(digits > 0 && next == end, "numbers are parted by one space, and rows by one line feed");
    return value;
}

int main() {
    int n = number_before('\n');
    require(n >= 1 && n <= 20, "the size is from 1 to 20");
    bool has_tile = false;
    for (int place = 1; place <= n * n; place++) {
        int cell = number_before(place % n == 0 ? '\n' : ' ');
        require(cell != 1 && cell <= 1024 && (cell & (cell - 1)) == 0, "a cell is 0, 2, 4, ... or 1024");
        has_tile = has_tile || cell > 0;
    }
    require(has_tile, "there is at least one tile");
    require(std::getchar() == EOF, "nothing follows the board");
    return 42;
}
