# fails: none
import random
m = ["rock", "paper", "scissors"]
a = b = 0
for _ in range(int(input("rounds: "))):
    p = int(input("1/2/3: ")) - 1
    c = random.randrange(3)
    print("cpu:", m[c])
    d = (p - c) % 3
    print(["tie", "you win", "you lose"][d])
    a += d == 1
    b += d == 2
print(f"you {a} - {b} cpu")
