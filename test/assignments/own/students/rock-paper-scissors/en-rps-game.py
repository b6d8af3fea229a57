# fails: none
# idle: asks an extra question
import random

def word(n):
    if n == 1:
        return "rock"
    if n == 2:
        return "paper"
    return "scissors"

while True:
    total = int(input("How many rounds? "))
    results = []
    for i in range(total):
        move = int(input("Your move (1=rock, 2=paper, 3=scissors): "))
        comp = random.randint(1, 3)
        if move == comp:
            result = "drew"
        elif move - comp in (1, -2):
            result = "won"
        else:
            result = "lost"
        results.append(result)
        print(f"The computer played {word(comp)} ({comp}), so you {result}.")
    print(f"After {total} rounds your score is {results.count('won')} and the computer's score is {results.count('lost')}.")
    if input("Another game? (yes/no) ") != "yes":
        break
