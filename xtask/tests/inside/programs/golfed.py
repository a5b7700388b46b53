n=int(input());B=[[*map(int,input().split())] for _ in range(n)]
def sq(r):
	r=[x for x in r if x]
	for i in range(1,len(r)):
		if r[i]==r[i-1]: r[i-1]*=2; r[i]=0
	return sorted(r,key=bool,reverse=True)+[0]*(n-len(r))
def f(b,k):
	if k==0: return max(map(max,b))
	m=0
	for _ in 'LURD': m=max(m,f([sq(r) for r in b],k-1)); b=list(zip(*b[::-1]))
	return m
print(f(B,5))
