# fails: none
# idle: asks another question (the player's name)
import random
naam = input("Hoe heet je? ")
print("Hallo " + naam + "!")
keer = int(input("Hoe vaak wil je een som? "))
goed = 0
for i in range(keer):
    a = random.randint(1, 10)
    b = random.randint(1, 10)
    if int(input(f"{a} keer {b} = ")) == a * b:
        print("Goed gedaan", naam)
        goed += 1
    else:
        print("Fout, het moet zijn:", a * b)
print(naam, "je hebt er", goed, "goed")
