// A struct passed by value, rotated and never turned back, with the answer updated at merges.
#include <stdio.h>

typedef struct {
    int a[20][20];
} Board;

int n;
int best = 0;

Board rotate(Board b) {
    Board r = {0};
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            r.a[y][x] = b.a[n - 1 - x][y];
        }
    }
    return r;
}

Board push_up(Board b) {
    Board res = {0};
    for (int x = 0; x < n; x++) {
        int top = -1;
        int can = 0;
        for (int y = 0; y < n; y++) {
            if (b.a[y][x] == 0) continue;
            if (can && res.a[top][x] == b.a[y][x]) {
                res.a[top][x] *= 2;
                if (res.a[top][x] > best) best = res.a[top][x];
                can = 0;
            } else {
                top++;
                res.a[top][x] = b.a[y][x];
                can = 1;
            }
        }
    }
    return res;
}

void solve(Board cur, int count) {
    if (count >= 5) return;
    for (int i = 0; i < 4; i++) {
        Board next = push_up(cur);
        solve(next, count + 1);
        cur = rotate(cur);
    }
}

int main() {
    Board first = {0};
    scanf("%d", &n);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            scanf("%d", &first.a[y][x]);
            if (first.a[y][x] > best) best = first.a[y][x];
        }
    }
    solve(first, 0);
    printf("%d", best);
    return 0;
}
