# fails: none
# idle: asks an extra question
from random import choice

GETALLEN = list(range(1, 11))

def oefening():
    f1 = choice(GETALLEN)
    f2 = choice(GETALLEN)
    print("Hoeveel is", f1, "maal", f2, "?")
    if int(input()) == f1 * f2:
        print("Juist!")
        return True
    print("Niet juist.", f1, "maal", f2, "is", f1 * f2)
    return False

def reeks():
    print("Hoeveel oefeningen wil je?")
    n = int(input())
    juist = 0
    for _ in range(n):
        if oefening():
            juist += 1
    print("Je behaalde", juist, "op", n)

reeks()
while input("Nog eens spelen? (j/n) ") == "j":
    reeks()
print("Tot de volgende keer!")
