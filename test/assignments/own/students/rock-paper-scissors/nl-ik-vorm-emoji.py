# fails: none
from random import choice
zetten = {"1": "steen 🪨", "2": "papier 📄", "3": "schaar ✂️"}
verslaat = {"1": "3", "2": "1", "3": "2"}
over = int(input("Hoi, ik ben de computer 🤖 Hoeveel rondes durf je aan? "))
jij = 0
ik = 0
while over > 0:
    z = input("Wat doe jij? (1=steen 2=papier 3=schaar) ").strip()
    m = choice("123")
    print("Ik kies", zetten[m])
    if z == m:
        print("Allebei hetzelfde, niemand wint 😐")
    elif verslaat[z] == m:
        jij += 1
        print("Nee! Jij wint 😭")
    else:
        ik += 1
        print("Haha, ik win 😎")
    over -= 1
print("Jouw punten:", jij)
print("Mijn punten:", ik)
