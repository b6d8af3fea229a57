# fails: none
import random

def kies_getal(maximum):
    getallen = list(range(1, maximum + 1))
    random.shuffle(getallen)
    return getallen[0]

def raad(geheim, beurt):
    gok = int(input("Beurt {}. Jouw getal: ".format(beurt)))
    if gok == geheim:
        return beurt
    if gok < geheim:
        print("Dat is te weinig.")
    else:
        print("Dat is te veel.")
    return raad(geheim, beurt + 1)

maximum = int(input("Bovengrens: "))
aantal = raad(kies_getal(maximum), 1)
print("Na {} beurten heb je het geraden. Proficiat!".format(aantal))
