# fails: match
# a draw gives both sides a point
import random

def ronde():
    s = int(input("Wat kies je (1/2/3)? "))
    c = random.randint(1, 3)
    print("De pc koos voor", ("steen", "papier", "schaar")[c - 1])
    if s == c:
        print("Gelijkspel!")
        return 1, 1
    if (s, c) in ((1, 3), (2, 1), (3, 2)):
        print("Yes, jij wint")
        return 1, 0
    print("Jammer, de pc wint")
    return 0, 1

a = b = 0
for i in range(int(input("Geef het aantal rondes: "))):
    x, y = ronde()
    a += x
    b += y
print("Jij scoorde", a)
print("De pc scoorde", b)
