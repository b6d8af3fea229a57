# fails: none
import random

def lees(tekst):
    while True:
        try:
            return int(input(tekst))
        except ValueError:
            print("Dat is geen getal!")

hoeveel = lees("Hoeveel vragen moet ik stellen? ")
fouten = []
if hoeveel == 0:
    print("Geen zin vandaag? Dan heb je 0 goede antwoorden.")
else:
    for vraag in range(hoeveel):
        getal1 = random.randint(1, 10)
        getal2 = random.randint(1, 10)
        uitkomst = getal1 * getal2
        if lees(f"[{vraag + 1}/{hoeveel}] Wat is {getal1} * {getal2}? ") == uitkomst:
            print("Correct.")
        else:
            print(f"Dat is fout, het moest {uitkomst} zijn.")
            fouten.append(f"{getal1} * {getal2} = {uitkomst}")
    if fouten:
        print("Oefen deze nog eens:")
        for som in fouten:
            print(" -", som)
    print("Aantal goede antwoorden:", hoeveel - len(fouten))
