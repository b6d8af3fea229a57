# fails: none
# idle: asks "play again?" instead of ending
import random
again = "y"
while again == "y":
    high = int(input("Choose the top of the range: "))
    secret = random.randint(1, high)
    turns = 1
    guess = int(input("Guess the number: "))
    while guess != secret:
        print("Too low!" if guess < secret else "Too high!")
        guess = int(input("Guess again: "))
        turns += 1
    print(f"Congratulations, you guessed it in {turns} turns!")
    again = input("Play again? (y/n) ").lower()
print("Bye!")
