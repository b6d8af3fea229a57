# fails: some
# The last guess is not counted: the count is one too low.
import random

maximum = int(input("Pick a maximum: "))
answer = random.randint(1, maximum)
tries = 0
guess = int(input("What's my number? "))
while guess != answer:
    tries += 1
    if guess > answer:
        print("Too high!")
    else:
        print("Too low!")
    guess = int(input("Try again: "))
print(f"Congratulations, you guessed it in {tries} tries!")
