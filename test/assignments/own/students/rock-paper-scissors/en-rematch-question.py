# fails: none
# idle: asks "play again?" instead of ending
import random

def game():
    you = computer = 0
    for r in range(int(input("How many rounds would you like? "))):
        x = int(input("Your pick (1 rock, 2 paper, 3 scissors): "))
        y = random.randint(1, 3)
        print("The computer picks", ["rock", "paper", "scissors"][y - 1] + "!")
        if x == y:
            print("That's a draw")
        elif [x, y] in [[1, 3], [2, 1], [3, 2]]:
            print("You're the winner of this round")
            you += 1
        else:
            print("You lose this round")
            computer += 1
    print("You scored", you, "and the computer scored", computer)

game()
while input("Want to play again? (yes/no) ") == "yes":
    game()
