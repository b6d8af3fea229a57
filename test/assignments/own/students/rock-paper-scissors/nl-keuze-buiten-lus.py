# fails: match
# the computer picks only once, before the loop
import random
aantal = int(input("Hoeveel rondjes wil je? "))
lijst = ["steen", "papier", "schaar"]
comp = random.randint(1, 3)
p1 = 0
p2 = 0
for x in range(aantal):
    keus = int(input("Typ 1, 2 of 3: "))
    print("De computer had", lijst[comp - 1])
    if keus == comp:
        print("Gelijkspel")
    elif (keus - comp) % 3 == 1:
        print("Gewonnen!")
        p1 += 1
    else:
        print("Verloren!")
        p2 += 1
print("Punten speler:", p1)
print("Punten computer:", p2)
