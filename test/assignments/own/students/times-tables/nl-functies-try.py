# fails: none
from random import choice
GETALLEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

def vraag_getal(tekst):
    while True:
        try:
            return int(input(tekst))
        except ValueError:
            print("Dat is geen getal, probeer opnieuw")

def som():
    g1 = choice(GETALLEN)
    g2 = choice(GETALLEN)
    if vraag_getal("Reken uit: " + str(g1) + "*" + str(g2) + " -> ") == g1 * g2:
        print("Goed zo, geen fout!")
        return 1
    print("Onjuist! Het goede antwoord moest " + str(g1 * g2) + " zijn.")
    return 0

def main():
    totaal = 0
    for _ in range(vraag_getal("Aantal opgaven: ")):
        totaal += som()
    print("Aantal goede antwoorden:", totaal)

if __name__ == "__main__":
    main()
