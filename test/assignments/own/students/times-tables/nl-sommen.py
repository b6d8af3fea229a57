# fails: none
# idle: asks an extra question
import random

input("Welkom bij de tafelquiz! Druk op enter om te starten.")
over = int(input("Hoeveel sommen worden het? "))
punten = 0
while over > 0:
    p = int(random.random() * 10) + 1
    q = int(random.random() * 10) + 1
    print("Nog {} te gaan".format(over))
    gok = int(input("{} x {} = ".format(p, q)))
    if gok != p * q:
        print("Jammer, mis! {} x {} = {}".format(p, q, p * q))
    else:
        print("Inderdaad! {} x {} = {}".format(p, q, p * q))
        punten += 1
    over -= 1
print("Einde. Totaal: {} punt(en)".format(punten))
