# fails: round, match
# the bigger number always wins, so scissors beat rock
from random import randint
things = ["rock", "paper", "scissors"]
left = int(input("How many turns? "))
p = c = 0
while left:
    a = int(input("Rock 1, paper 2, scissors 3. Go: "))
    b = randint(1, 3)
    print(f"You have {things[a-1]} and the computer has {things[b-1]}")
    if a > b:
        print("Nice, you won!")
        p += 1
    elif a < b:
        print("Sorry, the computer won.")
        c += 1
    else:
        print("Draw!")
    left -= 1
print(f"Player points = {p}")
print(f"Computer points = {c}")
