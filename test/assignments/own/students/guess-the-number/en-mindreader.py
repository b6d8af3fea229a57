# fails: some
# randrange(1, top) never draws the highest number and crashes when it is 1.
import random

# mind reader game
top = int(input("Up to which number do we play? "))
hidden = random.randrange(1, top)
turns = 0
while True:
    turns += 1
    g = int(input("Your number: "))
    if g == hidden:
        print("Spot on! That took you %d turns." % turns)
        break
    elif g < hidden:
        print("The secret number is higher.")
    else:
        print("The secret number is lower.")
