# fails: none
import random, time
print("🎉 Welkom bij de TAFELKAMPIOEN 🎉")
print("Je krijgt sommen uit de tafels van 1 t/m 10.")
print("Goed = 1 punt, fout = 0 punten. Succes!")
n = int(input("Met hoeveel sommen wil je oefenen? "))
score = 0
for nr in range(1, n + 1):
    x = random.randrange(1, 11)
    y = random.randrange(1, 11)
    print(f"\n--- Som {nr} van {n} ---")
    gok = int(input(f"{x} × {y} = "))
    time.sleep(0.2)
    if gok == x * y:
        score += 1
        print("✅ Toppie, helemaal juist!")
    else:
        print(f"❌ Jammer, {gok} is niet goed. {x} × {y} = {x*y}")
    print(f"Tussenstand: {score}/{nr}")
print(f"\n🏆 Klaar! Je hebt {score} van de {n} sommen goed.")
