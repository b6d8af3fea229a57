# fails: unknown-wording
# a guess out of range is not counted and gets no hint
import random

def play(largest):
    hidden = random.randint(1, largest)
    guesses = 0
    while True:
        n = int(input("Number please: "))
        if n < 1 or n > largest:
            print("That's not in the range!")
            continue
        guesses += 1
        if n == hidden:
            return guesses
        print("My number is higher." if hidden > n else "My number is lower.")

result = play(int(input("What should the largest number be? ")))
print("That's the right number! You used", result, "guesses.")
