# fails: some
# The computer's score is rounds minus wins, so draws count for the computer.
from random import randint

rounds = int(input("Enter the amount of rounds: "))
score = 0
for x in range(rounds):
    a = int(input("Enter your move: "))
    b = randint(1, 3)
    if b == 1:
        print("Computer has rock")
    elif b == 2:
        print("Computer has paper")
    else:
        print("Computer has scissors")
    if a == b:
        print("Draw :|")
    elif a == 1 and b == 3 or a == 2 and b == 1 or a == 3 and b == 2:
        print("You win :)")
        score += 1
    else:
        print("Computer wins :(")
print("Your points:", score)
print("Computer points:", rounds - score)
