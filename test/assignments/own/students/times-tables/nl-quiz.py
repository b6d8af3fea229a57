# fails: some
# After a wrong answer it shows the player's own answer as the right one.
import random

print("*** TAFELQUIZ ***")
aantal = int(input("Hoeveel vragen? "))
goed = 0
for i in range(aantal):
    eerste = random.randint(1, 10)
    tweede = random.randint(1, 10)
    antwoord_goed = eerste * tweede
    antwoord = int(input("Reken uit: " + str(eerste) + " x " + str(tweede) + " = "))
    if antwoord == antwoord_goed:
        print("Dat is goed :)")
        goed += 1
    else:
        print("Dat is fout :( Het antwoord is " + str(antwoord))
print("Eindscore: " + str(goed))
