# fails: none
from random import *
print("geef het maximum")
m=int(input())
g=int(random()*m)+1
t=0
klaar=0
while klaar==0:
    print("raad maar")
    r=int(input())
    t=t+1
    if r<g:
        print("mijn getal is groter")
    elif r>g:
        print("mijn getal is kleiner")
    else:
        klaar=1
print("juist")
print("beurten: "+str(t))
