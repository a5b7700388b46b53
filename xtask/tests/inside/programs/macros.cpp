#include <iostream>
#include <cstring>
#define rep(i,n) for(int i=0;i<(n);i++)
#define MX(a,b) ((a)>(b)?(a):(b))
using namespace std;
int n,ans;
struct B{ int a[20][20];
 void rot(){ int t[20][20]; rep(i,n)rep(j,n) t[i][j]=a[n-1-j][i]; rep(i,n)rep(j,n) a[i][j]=t[i][j]; }
 void up(){
  rep(j,n){ int t[20]={},k=-1,f=0;
   rep(i,n) if(a[i][j]){
    if(f&&t[k]==a[i][j]) t[k]*=2,f=0;
    else t[++k]=a[i][j],f=1;
   }
   rep(i,n) a[i][j]=t[i];
  }
 }
};
void go(B b,int d){
 if(d==5){ rep(i,n)rep(j,n) ans=MX(ans,b.a[i][j]); return; }
 rep(k,4){ B c=b; c.up(); go(c,d+1); b.rot(); }
}
int main(){ B b; cin>>n; rep(i,n)rep(j,n) cin>>b.a[i][j]; go(b,0); cout<<ans; }
