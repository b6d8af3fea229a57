# fails: none
import random as r
print("Hoi! Hoeveel vragen zal ik je stellen?")
vragen = int(input("> "))
goed = 0
fout = 0
while goed + fout < vragen:
    een = r.randint(1, 10)
    twee = r.randint(1, 10)
    print("Vraag %d: wat is %d maal %d?" % (goed + fout + 1, een, twee))
    if int(input("> ")) != een * twee:
        print("Mis! Dat had %d moeten zijn" % (een * twee))
        fout += 1
    else:
        print("Prima gedaan!")
        goed += 1
print("=" * 20)
print("Fout:", fout)
print("Goed:", goed)
if vragen > 0:
    print("Je cijfer is een", str(round(goed / vragen * 9 + 1, 1)).replace(".", ","))
