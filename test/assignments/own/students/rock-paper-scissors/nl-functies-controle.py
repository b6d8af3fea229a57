# fails: none
import random
OPTIES = ["Steen", "Papier", "Schaar"]

def lees(tekst):
    while True:
        try:
            return int(input(tekst))
        except ValueError:
            print("Ongeldige invoer")

def winnaar(a, b):
    if a == b:
        return "niemand"
    if (a, b) in [("Steen", "Schaar"), ("Schaar", "Papier"), ("Papier", "Steen")]:
        return "speler"
    return "computer"

def main():
    uitslagen = []
    for _ in range(lees("Aantal rondes: ")):
        a = OPTIES[lees("Kies 1, 2 of 3: ") - 1]
        b = random.choice(OPTIES)
        print("Speler:  ", a)
        print("Computer:", b)
        uitslagen.append(winnaar(a, b))
        print("Winnaar van de ronde:", uitslagen[-1])
    print("=== UITSLAG ===")
    print("Speler:", uitslagen.count("speler"))
    print("Computer:", uitslagen.count("computer"))
    print("Gelijk:", uitslagen.count("niemand"))

if __name__ == "__main__":
    main()
