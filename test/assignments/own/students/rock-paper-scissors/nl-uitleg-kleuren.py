# fails: none
import random
naam = {1: "steen", 2: "papier", 3: "schaar"}
uitleg = {1: "Steen maakt de schaar bot", 2: "Papier pakt de steen in", 3: "Schaar knipt papier"}
score = [0, 0]
for r in range(int(input("Hoeveel keer spelen we? "))):
    cpu = int(random.random() * 3) + 1
    mens = int(input("Ronde " + str(r + 1) + ", jouw zet: "))
    print("Je tegenstander speelt " + naam[cpu].upper())
    if mens == cpu:
        print("\033[33mHet is gelijk.\033[0m")
    elif mens - cpu in (1, -2):
        print("\033[32m" + uitleg[mens] + ", punt voor jou!\033[0m")
        score[0] += 1
    else:
        print("\033[31m" + uitleg[cpu] + ", punt voor de computer.\033[0m")
        score[1] += 1
print("Het is", score[0], "-", score[1], "geworden.")
if score[0] > score[1]:
    print("Jij bent de kampioen!")
elif score[0] < score[1]:
    print("De computer heeft het spel gewonnen.")
else:
    print("Het spel eindigt onbeslist.")
