# fails: none
import random
top = int(input("Pick the biggest possible number: "))
num = random.randint(1, top)
tries = 0
while True:
    g = int(input("Take a guess: "))
    tries += 1
    if g == num:
        print("You got it! It took you", tries, "tries")
        break
    elif g > num:
        print("Nope, too big")
    else:
        print("Nope, too small")
