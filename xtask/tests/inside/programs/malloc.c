#include <stdio.h>
#include <stdlib.h>
int N, res;
int *at(int **m, int d, int i, int j) {
	if (d == 0) return &m[i][j];
	if (d == 1) return &m[i][N-1-j];
	if (d == 2) return &m[j][i];
	return &m[N-1-j][i];
}
void push(int **m, int d) {
	for (int i = 0; i < N; i++) {
		int k = 0;
		for (int j = 1; j < N; j++) {
			int v = *at(m,d,i,j);
			if (!v) continue;
			*at(m,d,i,j) = 0;
			if (*at(m,d,i,k) == 0) *at(m,d,i,k) = v;
			else if (*at(m,d,i,k) == v) *at(m,d,i,k++) = 2*v;
			else *at(m,d,i,++k) = v;
		}
	}
}
void solve(int **m, int c) {
	int i, j;
	if (c == 5) {
		for (i = 0; i < N; i++) for (j = 0; j < N; j++) if (m[i][j] > res) res = m[i][j];
		return;
	}
	int **t = malloc(N * sizeof(int*));
	for (i = 0; i < N; i++) t[i] = malloc(N * sizeof(int));
	for (int d = 0; d < 4; d++) {
		for (i = 0; i < N; i++) for (j = 0; j < N; j++) t[i][j] = m[i][j];
		push(t, d);
		solve(t, c + 1);
	}
	for (i = 0; i < N; i++) free(t[i]);
	free(t);
}
int main(void) {
	scanf("%d", &N);
	int **m = malloc(N * sizeof(int*));
	for (int i = 0; i < N; i++) { m[i] = malloc(N * sizeof(int)); for (int j = 0; j < N; j++) scanf("%d", m[i]+j); }
	solve(m, 0);
	printf("%d\n", res);
	return 0;
}
