/* A global board indexed from 1 with backup and restore, and dx/dy walking with merged flags. */
#include <stdio.h>
#include <string.h>

int N, answer;
int map[22][22];
int merged[22][22];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

void walk(int x, int y, int d)
{
    while (1) {
        int nx = x + dx[d];
        int ny = y + dy[d];
        if (nx < 1 || ny < 1 || nx > N || ny > N) break;
        if (map[nx][ny] == 0) {
            map[nx][ny] = map[x][y];
            map[x][y] = 0;
            x = nx;
            y = ny;
        } else {
            if (map[nx][ny] == map[x][y] && !merged[nx][ny]) {
                map[nx][ny] *= 2;
                map[x][y] = 0;
                merged[nx][ny] = 1;
            }
            break;
        }
    }
}

void move(int d)
{
    int i, j;
    memset(merged, 0, sizeof(merged));
    if (d == 0 || d == 2) {
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++)
                if (map[i][j]) walk(i, j, d);
    } else {
        for (i = N; i >= 1; i--)
            for (j = N; j >= 1; j--)
                if (map[i][j]) walk(i, j, d);
    }
}

void dfs(int cnt)
{
    int save[22][22];
    int i, j, d;
    if (cnt == 5) {
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++)
                if (map[i][j] > answer) answer = map[i][j];
        return;
    }
    memcpy(save, map, sizeof(map));
    for (d = 0; d < 4; d++) {
        move(d);
        dfs(cnt + 1);
        memcpy(map, save, sizeof(map));
    }
}

int main(void)
{
    int i, j;
    scanf("%d", &N);
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++)
            scanf("%d", &map[i][j]);
    dfs(0);
    printf("%d\n", answer);
    return 0;
}
