# fails: some
# randrange(1, 3): the computer never chooses scissors.
import random

woorden = {1: "steen", 2: "papier", 3: "schaar"}
rondes = int(input("Hoeveel rondes wil je spelen? "))
s = 0
c = 0
for ronde in range(rondes):
    speler = int(input("Typ 1, 2 of 3: "))
    computer = random.randrange(1, 3)
    print(f"De computer kiest {woorden[computer]}")
    if speler == computer:
        print("Het is gelijkspel")
    elif (speler, computer) in ((1, 3), (2, 1), (3, 2)):
        print("Je wint deze ronde")
        s += 1
    else:
        print("Je verliest deze ronde")
        c += 1
print(f"Jij: {s}")
print(f"Computer: {c}")
