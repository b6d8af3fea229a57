# fails: none
# idle: asks an extra question
import random

print("Hoi! Leuk dat je meedoet 😄")
print("Ik denk aan een getal en zeg steeds hoger of lager, tot je het goed hebt.")
input("Druk op Enter om te beginnen...")
grens = int(input("Tot hoever mag ik gaan? "))
getal = random.randint(1, grens)
keer = 0
while True:
    poging = int(input("Aan welk getal denk ik? "))
    keer += 1
    if poging == getal:
        break
    if poging > getal:
        print("Helaas, je zit te hoog.")
    else:
        print("Helaas, je zit te laag.")
    print(f"(je hebt nu {keer} keer geraden)")
print(f"Jaaa, je hebt hem! 🥳 Na {keer} keer raden wist je dat het {getal} was.")
