#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<pair<int,bool>>> G;
int n, best;
int dx[4]={-1,1,0,0}, dy[4]={0,0,-1,1};
G mv(G g, int d) {
    for (int a=0;a<n;a++) for (int b=0;b<n;b++) {
        int x = d==1 ? n-1-a : a, y = d==3 ? n-1-b : b;
        if (!g[x][y].first) continue;
        while (true) {
            int nx=x+dx[d], ny=y+dy[d];
            if (nx<0||ny<0||nx>=n||ny>=n) break;
            if (g[nx][ny].first==0) { swap(g[nx][ny],g[x][y]); x=nx; y=ny; continue; }
            if (g[nx][ny].first==g[x][y].first && !g[nx][ny].second) {
                g[nx][ny]={g[x][y].first*2,true};
                g[x][y]={0,false};
            }
            break;
        }
    }
    for (auto&r:g) for (auto&p:r) p.second=false;
    return g;
}
void dfs(G g,int c) {
    for (auto&r:g) for (auto&p:r) best=max(best,p.first);
    if (c==5) return;
    for (int d=0;d<4;d++) dfs(mv(g,d),c+1);
}
int main() {
    cin>>n; G g(n,vector<pair<int,bool>>(n));
    for (auto&r:g) for (auto&p:r) cin>>p.first;
    dfs(g,0); cout<<best<<endl;
}
