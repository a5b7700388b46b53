// Four pasted functions that take and return a vector<vector<int>> by value.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int>> vvi;

int n;

vvi goLeft(vvi v) {
    for (int i = 0; i < n; i++) {
        vector<int> t;
        for (int j = 0; j < n; j++) if (v[i][j]) t.push_back(v[i][j]);
        for (int k = 0; k + 1 < (int)t.size(); k++) {
            if (t[k] == t[k + 1]) {
                t[k] *= 2;
                t.erase(t.begin() + k + 1);
            }
        }
        t.resize(n);
        for (int j = 0; j < n; j++) v[i][j] = t[j];
    }
    return v;
}

vvi goRight(vvi v) {
    for (int i = 0; i < n; i++) {
        vector<int> t;
        for (int j = n - 1; j >= 0; j--) if (v[i][j]) t.push_back(v[i][j]);
        for (int k = 0; k + 1 < (int)t.size(); k++) {
            if (t[k] == t[k + 1]) {
                t[k] *= 2;
                t.erase(t.begin() + k + 1);
            }
        }
        t.resize(n);
        for (int j = 0; j < n; j++) v[i][n - 1 - j] = t[j];
    }
    return v;
}

vvi goUp(vvi v) {
    for (int i = 0; i < n; i++) {
        vector<int> t;
        for (int j = 0; j < n; j++) if (v[j][i]) t.push_back(v[j][i]);
        for (int k = 0; k + 1 < (int)t.size(); k++) {
            if (t[k] == t[k + 1]) {
                t[k] *= 2;
                t.erase(t.begin() + k + 1);
            }
        }
        t.resize(n);
        for (int j = 0; j < n; j++) v[j][i] = t[j];
    }
    return v;
}

vvi goDown(vvi v) {
    for (int i = 0; i < n; i++) {
        vector<int> t;
        for (int j = n - 1; j >= 0; j--) if (v[j][i]) t.push_back(v[j][i]);
        for (int k = 0; k + 1 < (int)t.size(); k++) {
            if (t[k] == t[k + 1]) {
                t[k] *= 2;
                t.erase(t.begin() + k + 1);
            }
        }
        t.resize(n);
        for (int j = 0; j < n; j++) v[n - 1 - j][i] = t[j];
    }
    return v;
}

int rec(vvi v, int depth) {
    int ret = 0;
    if (depth == 5) {
        for (auto &row : v) ret = max(ret, *max_element(row.begin(), row.end()));
        return ret;
    }
    ret = max(ret, rec(goLeft(v), depth + 1));
    ret = max(ret, rec(goRight(v), depth + 1));
    ret = max(ret, rec(goUp(v), depth + 1));
    ret = max(ret, rec(goDown(v), depth + 1));
    return ret;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    vvi v(n, vector<int>(n));
    for (auto &row : v)
        for (int &x : row) cin >> x;
    cout << rec(v, 0) << endl;
}
