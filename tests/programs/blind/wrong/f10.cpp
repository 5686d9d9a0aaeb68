#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)

int A[10];
int R[33]={1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,31,
           21,22,28,24,28,26,27,28,29,30,31,32,32};
int S[33]={0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,
           13,16,19,22,24,28,27,26,25,30,35,40,0};
int J[33][6];

int calc(int mask){
    int pos[4]={0,0,0,0};
    int ret=0;
    rep(t,10){
        int w=(mask>>t)&3;
        int cur=pos[w];
        if(cur==32) return 0;
        int nx=J[cur][A[t]];
        if(nx!=32 && count(pos,pos+4,nx)) return 0;
        ret+=S[cur];
        pos[w]=nx;
    }
    return ret;
}

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    rep(i,10) cin>>A[i];
    rep(i,33){
        J[i][1]=R[i];
        if(i==5) J[i][1]=20;
        if(i==10) J[i][1]=23;
        if(i==15) J[i][1]=25;
        for(int k=2;k<=5;k++) J[i][k]=R[J[i][k-1]];
    }
    int mx=0;
    rep(m,1<<20) mx=max(mx,calc(m));
    cout<<mx<<'\n';
}
