# fails: some
# range(1, n): asks one sum too few.
from random import randint

n = int(input("Geef het aantal sommen: "))
teller = 0
for nummer in range(1, n):
    g1 = randint(1, 10)
    g2 = randint(1, 10)
    print("Vraag", nummer)
    invoer = int(input(f"{g1} x {g2} = "))
    if invoer == g1 * g2:
        print("Juist")
        teller += 1
    else:
        print("Onjuist, de uitkomst is", g1 * g2)
print("Aantal goed:", teller)
