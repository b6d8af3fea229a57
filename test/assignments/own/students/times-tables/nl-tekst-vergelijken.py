# fails: answer, quiz
# compares the typed text with a number, so nothing is ever right
from random import *
def quiz(n):
    score = 0
    for i in range(n):
        getal1 = randint(1, 10)
        getal2 = randint(1, 10)
        antwoord = input(f"Los op: {getal1} * {getal2} = ")
        if antwoord == getal1 * getal2:
            print("Correct :)")
            score += 1
        else:
            print("Niet juist :( de oplossing was", getal1 * getal2)
    return score
print("Je behaalde", quiz(int(input("Hoeveel oefeningen? "))), "punten")
