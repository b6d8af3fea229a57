# fails: none
import random

KEUZES = ["Steen", "Papier", "Schaar"]

def vraag_keuze():
    antwoord = input("Maak een keuze (1-3): ")
    while antwoord not in ["1", "2", "3"]:
        antwoord = input("Ongeldig, probeer opnieuw: ")
    return KEUZES[int(antwoord) - 1]

def winnaar(s, c):
    if s == c:
        return "niemand"
    if KEUZES[KEUZES.index(s) - 1] == c:
        return "speler"
    return "computer"

def main():
    punten = {"speler": 0, "computer": 0, "niemand": 0}
    print("1. Steen\n2. Papier\n3. Schaar")
    for _ in range(int(input("Aantal rondes: "))):
        s = vraag_keuze()
        c = random.sample(KEUZES, 1)[0]
        print("Computer: {}  |  Speler: {}".format(c, s))
        w = winnaar(s, c)
        print("Winnaar:", w)
        punten[w] += 1
    print("Punten speler:", punten["speler"])
    print("Punten computer:", punten["computer"])

main()
