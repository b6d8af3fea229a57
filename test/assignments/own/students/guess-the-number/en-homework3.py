# fails: none
import random
print("Type the biggest number I can choose")
biggest = int(input())
number = random.choice(range(1, biggest + 1))
goes = 0
found = False
while found == False:
    print("Have a guess")
    x = int(input())
    goes = goes + 1
    if x < number:
        print("Nope, go up")
    if x > number:
        print("Nope, go down")
    if x == number:
        found = True
print("You got it in " + str(goes) + " goes")
