# fails: none
import random as r
ROOD = "\033[91m"
GROEN = "\033[92m"
UIT = "\033[0m"
n = int(input("Maximum: "))
antwoord = r.randint(1, n)
fouten = 0
klaar = False
while not klaar:
    invoer = int(input("> "))
    if invoer == antwoord:
        klaar = True
    else:
        fouten += 1
        print(ROOD + "Helaas, niet goed." + UIT)
        if invoer < antwoord:
            print("Tip: je moet hoger raden")
        else:
            print("Tip: je moet lager raden")
print(GROEN + "Dat klopt! Het kostte je " + str(fouten + 1) + " gokjes." + UIT)
