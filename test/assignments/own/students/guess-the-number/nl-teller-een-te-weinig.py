# fails: hints, game
# the first guess is not counted
import random
print("Getallen raden")
eind = int(input("Geef het eindgetal: "))
nummer = random.randint(1, eind)
aantal = 0
keuze = int(input("Geef een getal: "))
while keuze != nummer:
    if keuze > nummer:
        print("Te hoog!")
    if keuze < nummer:
        print("Te laag!")
    keuze = int(input("Geef een getal: "))
    aantal += 1
print("Je hebt het geraden in {} keer".format(aantal))
