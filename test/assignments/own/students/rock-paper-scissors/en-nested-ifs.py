# fails: none
import random
rounds = int(input("how many games do you want to play? "))
me = 0
cpu = 0
for i in range(rounds):
    move = input("1=rock 2=paper 3=scissors: ")
    pick = random.choice(["rock", "paper", "scissors"])
    print("computer picked " + pick)
    if move == "1":
        if pick == "rock":
            print("tie")
        elif pick == "paper":
            print("paper covers rock, you lose")
            cpu += 1
        else:
            print("rock smashes scissors, you win")
            me += 1
    elif move == "2":
        if pick == "paper":
            print("tie")
        elif pick == "scissors":
            print("scissors cut paper, you lose")
            cpu += 1
        else:
            print("paper covers rock, you win")
            me += 1
    else:
        if pick == "scissors":
            print("tie")
        elif pick == "rock":
            print("rock smashes scissors, you lose")
            cpu += 1
        else:
            print("scissors cut paper, you win")
            me += 1
print("you got", me, "points")
print("the computer got", cpu, "points")
