# fails: hints, game
# the hints are the wrong way round
import random
limit = int(input("Max number? "))
number = random.randint(1, limit)
attempts = 0
while True:
    guess = int(input("What do you think it is? "))
    attempts = attempts + 1
    if guess > number:
        print("Try a higher number")
    elif guess < number:
        print("Try a lower number")
    else:
        print("Yes, correct! Attempts used: " + str(attempts))
        break
