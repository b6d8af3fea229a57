# fails: none
import random
lief = ["Super!", "Lekker bezig, goed!", "Dat klopt!", "Knap hoor!"]
troost = ["Oei, fout.", "Dat klopt niet.", "Helaas pindakaas."]
hoeveel = int(input("Typ het aantal sommen: "))
lijst = [(random.randint(1, 10), random.randint(1, 10)) for i in range(hoeveel)]
uitslag = []
for a, b in lijst:
    antwoord = int(input("Wat is {} x {}? ".format(a, b)))
    uitslag.append(antwoord == a * b)
    if uitslag[-1]:
        print(random.choice(lief))
    else:
        print(random.choice(troost), "De uitkomst is", a * b)
print("Eindstand:", uitslag.count(True), "punten")
print("Doei!")
