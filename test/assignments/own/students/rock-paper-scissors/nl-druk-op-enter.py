# fails: none
# idle: an extra question, "press Enter" to start
import random
print("STEEN PAPIER SCHAAR")
input("Druk op Enter om te beginnen...")
n = int(input("Hoeveel rondes wil je doen? "))
w = v = 0
for i in range(n):
    k = int(input("1 steen / 2 papier / 3 schaar: "))
    c = random.choice([1, 2, 3])
    print("Computer kiest:", ["", "steen", "papier", "schaar"][c])
    if k == c:
        print("Geen winnaar, gelijkspel")
    elif k == c % 3 + 1:
        print("Je wint deze ronde")
        w += 1
    else:
        print("Je verliest deze ronde")
        v += 1
print(f"Jij: {w} | Computer: {v}")
