# fails: none
import random
print("hoeveel keer wil je spelen")
n=int(input())
jouwpunten=0
mijnpunten=0
i=0
while i<n:
    print("kies 1 (steen) 2 (papier) of 3 (schaar)")
    k=int(input())
    kans=random.random()
    if kans<1/3:
        ik=1
        print("ik neem steen")
    elif kans<2/3:
        ik=2
        print("ik neem papier")
    else:
        ik=3
        print("ik neem schaar")
    if k==ik:
        print("we hebben hetzelfde, gelijkspel")
    elif (ik==1 and k==3) or (ik==2 and k==1) or (ik==3 and k==2):
        print("haha ik heb gewonnen")
        mijnpunten=mijnpunten+1
    else:
        print("jij hebt gewonnen")
        jouwpunten=jouwpunten+1
    i=i+1
print("jij hebt "+str(jouwpunten)+" punten")
print("ik heb "+str(mijnpunten)+" punten")
