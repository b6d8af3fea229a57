# fails: some
# randint(0, 10): 0 can be drawn.
import random

sommen = int(input("Hoeveel sommen wil je oefenen? "))
score = 0
for i in range(sommen):
    a = random.randint(0, 10)
    b = random.randint(0, 10)
    antwoord = int(input(f"Wat is {a} x {b}? "))
    if antwoord == a * b:
        print("Goed gedaan!")
        score += 1
    else:
        print(f"Fout, het juiste antwoord is {a * b}")
print(f"Je hebt er {score} goed")
