import random

highest: int = int(input("What is the highest number? "))
secret: int = random.randint(1, highest)
guesses: int = 1
while (guess := int(input("Your guess: "))) != secret:
    print("Higher!" if guess < secret else "Lower!")
    guesses += 1
print(f"Correct! Number of guesses: {guesses}")
