# fails: none
n=int(input("dagen? "))
f=open("temperatures.txt")
l=[]
for i in range(n):
    l.append(float(f.readline()))
x=l[-1]
g=sum(l)/n
l.sort()
print("min:",l[0])
print("max:",l[-1])
print("gem:",round(g,2))
if x>g: print("warmer")
elif x<g: print("kouder")
else: print("hetzelfde")
