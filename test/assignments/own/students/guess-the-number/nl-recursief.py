# fails: none
import random

def raden(keer):
    getal = int(input("Aan welk getal denk ik? "))
    if getal < 1 or getal > hoogste:
        print("Let op, dat kan helemaal niet.")
    if getal > geheim:
        print("Je gok is te groot.")
        raden(keer + 1)
    elif getal < geheim:
        print("Je gok is te klein.")
        raden(keer + 1)
    else:
        print("Goed zo, je hebt hem! Dat was je %de poging." % keer)

hoogste = int(input("Van 1 tot en met hoeveel wil je spelen? "))
geheim = int(random.random() * hoogste) + 1
raden(1)
print("Bedankt voor het spelen, doei!")
