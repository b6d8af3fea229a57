# fails: some
# The hints are swapped.
import random

max_getal = int(input("Tot welk getal wil je raden? "))
getal = random.randint(1, max_getal)
teller = 0
while True:
    gok = int(input("Raad het getal: "))
    teller += 1
    if gok > getal:
        print("Je moet hoger raden")
    elif gok < getal:
        print("Je moet lager raden")
    else:
        print("Goed zo! Je deed er", teller, "pogingen over")
        break
