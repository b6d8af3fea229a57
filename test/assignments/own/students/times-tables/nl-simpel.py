# fails: none
import random
aantal = int(input("hoeveel keersommen wil je doen "))
punten = 0
for i in range(aantal):
    a = random.randint(1,10)
    b = random.randint(1,10)
    print(a, "keer", b, "is?")
    antw = int(input())
    if antw == a*b:
        print("ja dat klopt")
        punten = punten + 1
    else:
        print("nee helaas, het was", a*b)
print("je had er", punten, "goed")
