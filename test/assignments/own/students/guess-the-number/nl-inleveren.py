# fails: some
# Compares the guess as text, so hints are wrong when the numbers differ in length (9 versus 10).
import random

n = int(input("Hoogste getal: "))
geheim = str(random.randint(1, n))
aantal = 1
gok = input("Gok: ")
while gok != geheim:
    if gok < geheim:
        print("Het is hoger dan " + gok)
    else:
        print("Het is lager dan " + gok)
    gok = input("Nog een keer: ")
    aantal += 1
print("Correct, geraden in " + str(aantal) + " keer.")
