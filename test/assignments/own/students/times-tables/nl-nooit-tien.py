# fails: sum, answer, quiz
# randrange(1, 10) never draws 10
import random
print("*** Tafeltoets ***")
s = int(input("Hoeveel sommetjes wil je? "))
p = 0
for i in range(s):
    a = random.randrange(1, 10)
    b = random.randrange(1, 10)
    c = int(input(f"{i+1}) {a} x {b} = "))
    if c == a * b:
        print("Juist!")
        p += 1
    else:
        print("Verkeerd, het is", a * b)
print(f"Resultaat: {p}/{s}")
