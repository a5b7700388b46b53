#include <cstdio>
#include <cstring>
#include <algorithm>
#define FOR(i,a,b) for(int i=a;i<b;++i)
int n,m[22][22],ans;
void tr(){FOR(i,0,n)FOR(j,0,i)std::swap(m[i][j],m[j][i]);}
void fl(){FOR(i,0,n)std::reverse(m[i],m[i]+n);}
void L(){
  FOR(i,0,n){
    std::fill(std::remove(m[i],m[i]+n,0),m[i]+n,0);
    FOR(j,1,n) if(m[i][j]==m[i][j-1]) m[i][j-1]<<=1,m[i][j]=0;
    std::fill(std::remove(m[i],m[i]+n,0),m[i]+n,0);
  }
}
void dfs(int c){
  FOR(i,0,n)FOR(j,0,n)ans=std::max(ans,m[i][j]);
  if(c==5)return;
  int s[22][22]; memcpy(s,m,sizeof m);
  FOR(d,0,4){
    switch(d){
      case 0: L(); break;
      case 1: fl(); L(); fl(); break;
      case 2: tr(); L(); tr(); break;
      case 3: tr(); fl(); L(); fl(); tr(); break;
    }
    dfs(c+1);
    memcpy(m,s,sizeof m);
  }
}
int main(){scanf("%d",&n);FOR(i,0,n)FOR(j,0,n)scanf("%d",&m[i][j]);dfs(0);printf("%d",ans);}
