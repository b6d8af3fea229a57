# fails: some
# A draw does not count as a round, so extra rounds are played.
import random

print("⚔️ DUEL ⚔️")
lijst = ["steen", "papier", "schaar"]
totaal = int(input("Over hoeveel rondes gaat het duel? "))
gewonnen = 0
verloren = 0
while gewonnen + verloren < totaal:
    ik = lijst[int(input("Jouw zet: ")) - 1]
    ander = random.choice(lijst)
    print("Keuze van de computer:", ander)
    if ik == ander:
        print("Gelijkspel!")
    elif lijst[lijst.index(ik) - 1] == ander:
        print("Punt voor jou!")
        gewonnen += 1
    else:
        print("Punt voor de computer!")
        verloren += 1
print("Jij hebt", gewonnen, "punten en de computer", verloren)
