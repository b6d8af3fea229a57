# fails: some
# The secret is drawn anew for every guess.
import random

print("Welkom bij mijn spelletje!")
hoogste = int(input("Geef het grootste getal: "))
pogingen = 0
geraden = False
while not geraden:
    geheim = random.randint(1, hoogste)
    gok = int(input("Wat denk je? "))
    pogingen += 1
    if gok == geheim:
        geraden = True
    elif gok < geheim:
        print("Te laag")
    else:
        print("Te hoog")
print(f"Dat is goed! Je had {pogingen} pogingen nodig.")
