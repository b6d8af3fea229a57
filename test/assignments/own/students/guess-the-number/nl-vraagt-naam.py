# fails: none
# idle: asks an extra question, the player's name
import random
naam = input("Hoi! Hoe heet je? ")
m = int(input(naam + ", wat wordt het grootste getal? "))
g = random.randint(1, m)
p = 0
while True:
    a = int(input("Raad: "))
    p += 1
    if a < g:
        print("Het is hoger", naam)
    elif a > g:
        print("Het is lager", naam)
    else:
        print(f"Goed gedaan {naam}, {p} pogingen!")
        break
