# fails: none
# waits: for the word of the teacher
# idle: asks an extra question
import random

print("*" * 36)
print("   🧙 THE NUMBER WIZARD 🧙")
print("*" * 36)
name = input("What do they call you, traveller? ")
top = int(input(f"Welcome {name}! How high may my number go? "))
magic = random.randint(1, top)
print(f"I have picked a number between 1 and {top}. Can you find the right one?")
attempt = 1
while True:
    guess = int(input(f"Attempt {attempt}: "))
    if guess < magic:
        print(f"❌ {guess} is too low, aim higher!")
    elif guess > magic:
        print(f"❌ {guess} is too high, aim lower!")
    else:
        break
    attempt += 1
print(f"🎉 You read my mind, {name}! It was {magic} and you needed {attempt} attempt(s).")
