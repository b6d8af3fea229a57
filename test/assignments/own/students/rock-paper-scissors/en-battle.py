# fails: some
# The computer picks once, before the loop, and plays the same move every round.
import random

print("ROCK PAPER SCISSORS BATTLE")
hands = {"1": "rock", "2": "paper", "3": "scissors"}
rounds = int(input("How many rounds should we do? "))
computer = random.choice(list(hands.values()))
wins, losses = 0, 0
for number in range(rounds):
    player = hands[input(f"Round {number + 1}, your pick: ")]
    print(f"Your {player} against the computer's {computer}")
    if player == computer:
        print("That's a draw")
    elif player + computer in ("rockscissors", "paperrock", "scissorspaper"):
        print("You take the round")
        wins += 1
    else:
        print("The computer takes the round")
        losses += 1
print(f"Final score: you {wins}, computer {losses}")
