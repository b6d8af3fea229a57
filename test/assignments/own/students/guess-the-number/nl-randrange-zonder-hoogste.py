# fails: hints, game
# randrange never draws the highest number (and crashes on 1)
import random

def spel():
    limiet = int(input("Hoe hoog mag het getal zijn? "))
    computer = random.randrange(1, limiet)
    pogingen = 0
    speler = None
    while speler != computer:
        speler = int(input("Wat denk je? "))
        pogingen += 1
        if speler < computer:
            print("Fout, hoger")
        elif speler > computer:
            print("Fout, lager")
    print("Helemaal goed! Pogingen nodig:", pogingen)

spel()
