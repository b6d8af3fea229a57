# fails: none
from random import randint as r
n = int(input("how many? "))
s = 0
for i in range(n):
    a, b = r(1, 10), r(1, 10)
    if int(input(f"{a}*{b}=")) == a * b:
        print("yes")
        s += 1
    else:
        print("no,", a * b)
print(f"{s}/{n}")
