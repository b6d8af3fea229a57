# fails: none
import random
maximum = int(input("Tot hoever mag ik gaan? "))
getal = random.randint(1, maximum)
gok = int(input("welk getal denk je dat het is? "))
beurten = 1
while gok != getal:
    if gok < getal:
        print("nee dat is te weinig")
    else:
        print("nee dat is te veel")
    gok = int(input("probeer nog eens: "))
    beurten = beurten + 1
print("jaaa geraden! je deed er", beurten, "beurten over")
