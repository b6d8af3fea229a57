# fails: some
# The higher number always wins, so rock against scissors goes the wrong way.
import random
options = ["", "Rock", "Paper", "Scissors"]
n = int(input("Rounds to play: "))
user_score = 0
comp_score = 0
for i in range(n):
    user = int(input("1 Rock, 2 Paper, 3 Scissors: "))
    comp = random.randint(1, 3)
    print("Computer chooses", options[comp])
    if user > comp:
        print("You won!")
        user_score += 1
    elif user < comp:
        print("You lost!")
        comp_score += 1
    else:
        print("Tie!")
print("Player:", user_score)
print("Computer:", comp_score)
