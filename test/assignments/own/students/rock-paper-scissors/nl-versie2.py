# fails: some
# '=+ 1' instead of '+= 1': the computer's score never gets above 1.
import random

n = int(input("Geef het aantal rondes: "))
score_speler = 0
score_pc = 0
for i in range(n):
    print("Ronde", i + 1)
    a = int(input("steen=1 papier=2 schaar=3: "))
    b = random.randint(1, 3)
    print("Computer had", ["steen", "papier", "schaar"][b - 1])
    if a == b:
        print("Gelijke stand, geen punten")
    elif a - b == 1 or a - b == -2:
        print("Speler wint")
        score_speler += 1
    else:
        print("Computer wint")
        score_pc =+ 1
print("Score speler: " + str(score_speler))
print("Score computer: " + str(score_pc))
