# fails: some
# Compares the typed text with a number, so every answer is called wrong.
import random

def question():
    a = random.randint(1, 10)
    b = random.randint(1, 10)
    answer = input("How much is %d * %d? " % (a, b))
    if answer == a * b:
        print("Good job!")
        return 1
    print("Oops, wrong! The solution is %d" % (a * b))
    return 0

total = 0
for i in range(int(input("Amount of exercises: "))):
    total += question()
print("You scored %d points" % total)
