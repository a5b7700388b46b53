// Each line is copied into a scratch array, packed there, and copied back.
#include <stdio.h>
#include <string.h>

int n, best;

void pack(int *v) {
    int t[20] = {0}, k = 0, last = 0;
    for (int i = 0; i < n; i++) {
        if (!v[i]) continue;
        if (v[i] == last) { t[k - 1] *= 2; last = 0; }
        else { t[k++] = v[i]; last = v[i]; }
    }
    memcpy(v, t, sizeof t);
}

void move(int m[20][20], int d) {
    int v[20], i, j;
    if (d < 2) {
        for (i = 0; i < n; i++) {
            for (j = 0; j < n; j++) v[j] = m[i][d ? n - 1 - j : j];
            pack(v);
            for (j = 0; j < n; j++) m[i][d ? n - 1 - j : j] = v[j];
        }
    } else {
        for (j = 0; j < n; j++) {
            for (i = 0; i < n; i++) v[i] = m[d == 3 ? n - 1 - i : i][j];
            pack(v);
            for (i = 0; i < n; i++) m[d == 3 ? n - 1 - i : i][j] = v[i];
        }
    }
}

void dfs(int m[20][20], int depth) {
    int t[20][20];
    for (int i = 0; i < n * n; i++)
        if (m[i / n][i % n] > best) best = m[i / n][i % n];
    if (depth == 5) return;
    for (int d = 0; d < 4; d++) {
        memcpy(t, m, sizeof t);
        move(t, d);
        dfs(t, depth + 1);
    }
}

int main(void) {
    int m[20][20] = {{0}};
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &m[i / n][i % n]);
    dfs(m, 0);
    printf("%d\n", best);
}
