# fails: none
# idle: asks an extra question
import random

print("~~~~~~~~ HET GROTE TOERNOOI ~~~~~~~~")
print("Steen wint van schaar, schaar wint van papier, papier wint van steen.")
input("Druk op Enter als je er klaar voor bent")
aantal = int(input("Hoeveel potjes spelen we? "))
zetten = {1: "steen ✊", 2: "papier ✋", 3: "schaar ✌️"}
jij = pc = 0
for ronde in range(1, aantal + 1):
    print(f"\nRONDE {ronde}/{aantal}")
    z = int(input("1 = steen, 2 = papier, 3 = schaar. Wat wordt het? "))
    c = random.choice([1, 2, 3])
    print("Steen... papier... schaar!")
    print(f"Jij hebt {zetten[z]} en de computer heeft {zetten[c]}")
    if z == c:
        print("Gelijk! Niemand krijgt een punt.")
    elif (z - c) % 3 == 1:
        jij += 1
        print("Lekker bezig, deze ronde is voor jou! 🎉")
    else:
        pc += 1
        print("Jammer, deze ronde is voor de computer 😢")
    print(f"Tussenstand: {jij} - {pc}")
print(f"\nEindstand: {jij} - {pc}")
