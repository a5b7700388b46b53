// Flat arrays (row*n+col) with the moves inline in a loop over all 1024 sequences.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
	int n, mx = 0;
	scanf("%d", &n);
	int *src = malloc(sizeof(int) * n * n);
	int *cur = malloc(sizeof(int) * n * n);
	for (int i = 0; i < n * n; i++)
		scanf("%d", &src[i]);

	for (int code = 0; code < 1024; code++) {
		for (int i = 0; i < n * n; i++)
			cur[i] = src[i];
		int rest = code;
		for (int turn = 0; turn < 5; turn++) {
			int dir = rest % 4;
			rest /= 4;
			for (int k = 0; k < n; k++) {
				int from, step;
				if (dir == 0) {
					from = k * n;
					step = 1;
				} else if (dir == 1) {
					from = k * n + n - 1;
					step = -1;
				} else if (dir == 2) {
					from = k;
					step = n;
				} else {
					from = (n - 1) * n + k;
					step = -n;
				}

				int buf[20] = {0};
				int len = 0, hold = 0;
				for (int t = 0; t < n; t++) {
					int v = cur[from + t * step];
					if (v == 0)
						continue;
					if (v == hold) {
						buf[len - 1] = v * 2;
						hold = 0;
					} else {
						buf[len++] = v;
						hold = v;
					}
				}
				for (int t = 0; t < n; t++)
					cur[from + t * step] = buf[t];
			}
		}
		for (int i = 0; i < n * n; i++)
			if (cur[i] > mx)
				mx = cur[i];
	}
	printf("%d\n", mx);
	free(src);
	free(cur);
	return 0;
}
