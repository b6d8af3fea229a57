# fails: none
import random
rondes = int(input("Hoe vaak wil je spelen? "))
ik = 0
pc = 0
for i in range(rondes):
    a = int(input("steen(1), papier(2) of schaar(3)? "))
    b = random.randint(1, 3)
    if b == 1:
        print("de computer heeft steen")
    if b == 2:
        print("de computer heeft papier")
    if b == 3:
        print("de computer heeft schaar")
    if a == b:
        print("gelijk, niemand krijgt een punt")
    elif a == 1 and b == 3 or a == 2 and b == 1 or a == 3 and b == 2:
        print("je hebt gewonnen")
        ik = ik + 1
    else:
        print("je hebt verloren")
        pc = pc + 1
print("jij hebt", ik, "punten en de computer heeft", pc, "punten")
