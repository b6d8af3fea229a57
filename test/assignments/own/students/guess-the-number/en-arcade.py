# fails: none
# idle: asks an extra question
import random

def play():
    highest = int(input("Highest number? "))
    secret = random.randint(1, highest)
    count = 0
    guess = None
    while guess != secret:
        guess = int(input(f"Guess (1-{highest}): "))
        count += 1
        if guess < secret:
            print("Not correct. Try a larger number.")
        elif guess > secret:
            print("Not correct. Try a smaller number.")
    print("CORRECT!!!")
    print(f"Guesses: {count} | Points: {max(0, 110 - 10 * count)}")

print("=== HIGHER OR LOWER ===")
again = "y"
while again == "y":
    play()
    again = input("Play again? (y/n) ").lower()
print("Bye!")
