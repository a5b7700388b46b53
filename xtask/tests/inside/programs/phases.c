/* Separate slide and merge phases, with one board kept for each depth of the search. */
#include <stdio.h>
#define MAX 20

int n, res;
int stage[6][MAX][MAX];

/* 0 left, 1 right, 2 up, 3 down; k counts from the wall */
int *at(int b[MAX][MAX], int dir, int line, int k) {
  switch (dir) {
    case 0: return &b[line][k];
    case 1: return &b[line][n - 1 - k];
    case 2: return &b[k][line];
    default: return &b[n - 1 - k][line];
  }
}

void slide(int b[MAX][MAX], int dir) {
  for (int line = 0; line < n; line++) {
    int w = 0;
    for (int k = 0; k < n; k++) {
      int v = *at(b, dir, line, k);
      if (v != 0) {
        *at(b, dir, line, k) = 0;
        *at(b, dir, line, w) = v;
        w++;
      }
    }
  }
}

void combine(int b[MAX][MAX], int dir) {
  for (int line = 0; line < n; line++) {
    for (int k = 0; k < n - 1; k++) {
      int *p = at(b, dir, line, k);
      int *q = at(b, dir, line, k + 1);
      if (*p != 0 && *p == *q) {
        *p += *q;
        *q = 0;
      }
    }
  }
}

void copy(int to[MAX][MAX], int from[MAX][MAX]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) to[i][j] = from[i][j];
}

void check(int b[MAX][MAX]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (res < b[i][j]) res = b[i][j];
}

void play(int lv) {
  if (lv == 5) {
    check(stage[lv]);
    return;
  }
  for (int dir = 0; dir < 4; dir++) {
    copy(stage[lv + 1], stage[lv]);
    slide(stage[lv + 1], dir);
    combine(stage[lv + 1], dir);
    slide(stage[lv + 1], dir);
    play(lv + 1);
  }
}

int main(void) {
  scanf("%d", &n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) scanf("%d", &stage[0][i][j]);
  play(0);
  printf("%d\n", res);
  return 0;
}
