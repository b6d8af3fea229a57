# fails: none
# idle: asks an extra question
import random

print("#" * 30)
print("#     DE REKENKAMPIOEN 🏆    #")
print("#" * 30)
naam = input("Wat is je naam? ")
aantal = int(input(f"Hoi {naam}! Hoeveel sommen wil je maken? "))
score = 0
for nr in range(1, aantal + 1):
    x = random.randrange(1, 11)
    y = random.randrange(1, 11)
    antwoord = int(input(f"Som {nr}: {x} x {y} = "))
    if antwoord == x * y:
        score += 1
        print(random.choice(["Top!", "Goed zo!", "Helemaal goed!", "Prima!"]))
    else:
        print(f"Helaas! Het goede antwoord was {x * y}.")
    print(f"Stand: {score} goed, {nr - score} fout")
print(f"Klaar, {naam}! Je hebt {score} sommen goed.")
if aantal != 0:
    print(f"Je cijfer is een {score / aantal * 9 + 1:.1f}")
