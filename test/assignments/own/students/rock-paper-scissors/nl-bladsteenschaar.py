# fails: none
# idle: asks an extra question
import random as r

naam = input("Hoe heet je? ")
print("Dag", naam + ", veel succes!")
beurten = int(input("Hoeveel spelletjes wil je doen? "))
score = [0, 0]
for b in range(beurten):
    mens = int(input("Steen (1), papier (2) of schaar (3)? "))
    pc = r.randrange(1, 4)
    print("De pc speelt", ("steen", "papier", "schaar")[pc - 1])
    if mens == pc:
        print("Onbeslist")
    elif mens * 10 + pc in (13, 21, 32):
        print("Gewonnen!")
        score[0] += 1
    else:
        print("Verloren!")
        score[1] += 1
print(naam, "behaalde", score[0], "punten, de pc behaalde er", score[1])
