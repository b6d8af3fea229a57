# fails: none
import random
import time
namen = ["steen", "papier", "schaar"]
print("Welkom bij Steen, Papier, Schaar!")
print("Steen wint van schaar, schaar wint van papier, papier wint van steen.")
print("Hoeveel potjes doen we?")
n = int(input())
speler = computer = 0
for ronde in range(1, n + 1):
    print(f"\n--- Ronde {ronde} van {n} ---")
    print("1) Steen\n2) Papier\n3) Schaar")
    print("Maak je keuze:")
    s = int(input()) - 1
    c = random.randrange(3)
    print("3... 2... 1...")
    time.sleep(0.3)
    print(f"Jij koos {namen[s]}, de computer koos {namen[c]}.")
    if s == c:
        print("Gelijkspel!")
    elif (s - c) % 3 == 1:
        print("Deze ronde is voor jou!")
        speler += 1
    else:
        print("Deze ronde is voor de computer!")
        computer += 1
    print(f"Tussenstand: {speler} - {computer}")
print(f"\nEindstand: jij {speler} - {computer} computer")
