# fails: none
import random

namen = ["steen", "papier", "schaar"]
rondes = int(input("Hoeveel rondes? "))
speler = 0
computer = 0
for i in range(rondes):
    keuze = int(input("Jouw keuze: "))
    pc = random.randint(1, 3)
    print("De computer koos " + namen[pc - 1] + ".")
    if keuze == pc:
        print("Gelijkspel.")
    elif keuze == pc % 3 + 1:
        print("Jij wint!")
        speler += 1
    else:
        print("De computer wint!")
        computer += 1
print("Jouw score:", speler)
print("Score van de computer:", computer)
