# fails: none
# idle: asks "play again?" instead of ending
import random
again = "y"
while again == "y":
    score = 0
    for i in range(int(input("How many questions would you like? "))):
        a = random.randint(1, 10)
        b = random.randint(1, 10)
        if int(input(f"{a} times {b} is: ")) == a * b:
            print("Great job!")
            score += 1
        else:
            print("Sorry, it was", a * b)
    print("Total correct:", score)
    again = input("Play again? (y/n) ").lower()
print("Bye")
