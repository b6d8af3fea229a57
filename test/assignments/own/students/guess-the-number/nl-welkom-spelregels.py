# fails: none
from random import randrange
import time
print("*** WELKOM BIJ HET GROTE RAADSPEL ***")
print("Ik zeg steeds hoger of lager, net zolang tot je het goed hebt.")
time.sleep(0.5)
print("Typ het grootste getal dat mee mag doen:")
grens = int(input())
geheim = randrange(grens) + 1
print(f"Oke, ik heb een getal tussen 1 en {grens} in mijn hoofd...")
teller = 0
while True:
    teller += 1
    print(f"Poging {teller}:")
    x = int(input())
    if x == geheim:
        break
    print(f"Mijn getal is {'groter' if geheim > x else 'kleiner'} dan {x}.")
print(f"Gefeliciteerd, het was inderdaad {geheim}!")
print(f"Je hebt {teller} keer geraden.")
