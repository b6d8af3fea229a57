# fails: unknown-wording
# A guess outside the range gets no hint and is not counted.
import random

print("--- Guess The Number ---")
limit = int(input("Choose the highest possible number: "))
target = random.randint(1, limit)
used = 0
while True:
    guess = int(input("Make a guess: "))
    if guess < 1 or guess > limit:
        print("That is not between 1 and", limit)
        continue
    used += 1
    if guess < target:
        print("Higher ⬆️")
    elif guess > target:
        print("Lower ⬇️")
    else:
        print("Right! You used", used, "guesses.")
        break
