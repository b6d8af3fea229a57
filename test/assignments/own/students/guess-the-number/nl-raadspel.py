# fails: none
import random

hoogste = int(input("Wat is het hoogste getal? "))
geheim = random.randint(1, hoogste)
gok = int(input("Doe een gok: "))
pogingen = 1
while gok != geheim:
    if gok < geheim:
        print("Hoger!")
    else:
        print("Lager!")
    gok = int(input("Doe een gok: "))
    pogingen = pogingen + 1
print("Goed geraden! Aantal pogingen:", pogingen)
