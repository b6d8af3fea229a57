# fails: none
import random
print("how many questions do you want")
q = int(input())
s = 0
while q > 0:
    n1 = random.randint(1, 10)
    n2 = random.randint(1, 10)
    print("whats", n1, "times", n2)
    a = int(input())
    if a == n1 * n2:
        print("yep thats it")
        s = s + 1
    else:
        print("nope its", n1 * n2)
    q = q - 1
print("you got", s, "right")
