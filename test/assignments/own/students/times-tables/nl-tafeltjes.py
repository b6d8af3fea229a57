# fails: none
import random
n = int(input("Aantal sommen: "))
goed = 0
for i in range(n):
    a = random.randint(1,10)
    b = random.randint(1,10)
    antw = int(input(str(a) + " keer " + str(b) + " is "))
    if antw == a*b:
        print("klopt")
        goed = goed + 1
    else:
        print("klopt niet, het is", a*b)
print("je had er", goed, "van de", n, "goed")
