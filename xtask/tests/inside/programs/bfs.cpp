// BFS with a queue of structs, dx/dy walking with merged flags, skipping moves that do nothing.
#include <iostream>
#include <queue>
#include <algorithm>
using namespace std;

struct State {
    int g[20][20];
    int cnt;
};

int N;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

bool inside(int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < N;
}

bool shift(State &s, int d) {
    bool used[20][20] = {};
    bool changed = false;
    for (int a = 0; a < N; a++) {
        for (int b = 0; b < N; b++) {
            int r = (d == 1) ? N - 1 - a : a;
            int c = (d == 0) ? N - 1 - b : b;
            if (s.g[r][c] == 0) continue;
            while (inside(r + dr[d], c + dc[d]) && s.g[r + dr[d]][c + dc[d]] == 0) {
                swap(s.g[r][c], s.g[r + dr[d]][c + dc[d]]);
                r += dr[d];
                c += dc[d];
                changed = true;
            }
            int nr = r + dr[d], nc = c + dc[d];
            if (inside(nr, nc) && s.g[nr][nc] == s.g[r][c] && !used[nr][nc]) {
                s.g[nr][nc] *= 2;
                s.g[r][c] = 0;
                used[nr][nc] = true;
                changed = true;
            }
        }
    }
    return changed;
}

int main() {
    State init = {};
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            cin >> init.g[i][j];

    int ans = 0;
    queue<State> q;
    q.push(init);
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                ans = max(ans, now.g[i][j]);
        if (now.cnt == 5) continue;
        for (int d = 0; d < 4; d++) {
            State nxt = now;
            if (!shift(nxt, d)) continue;
            nxt.cnt = now.cnt + 1;
            q.push(nxt);
        }
    }
    cout << ans << '\n';
    return 0;
}
