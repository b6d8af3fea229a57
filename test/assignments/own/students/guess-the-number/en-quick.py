# fails: none
# waits: for the word of the teacher
from random import randint
s = randint(1, int(input("max: ")))
n = 1
while (g := int(input("> "))) != s:
    print("too big" if g > s else "too small")
    n += 1
print("yes!", n, "tries")
