# fails: none
import random
print("How many times do you want to play me?")
times = int(input())
you = 0
me = 0
while times > 0:
    print("Type 1 for rock, 2 for paper, 3 for scissors")
    p = input()
    c = random.choice(["rock", "paper", "scissors"])
    print("I went for " + c + ".")
    if p == "1" and c == "rock":
        print("Same! It's a tie.")
    if p == "1" and c == "paper":
        print("Paper covers rock, I win!")
        me = me + 1
    if p == "1" and c == "scissors":
        print("Rock smashes scissors, you win!")
        you = you + 1
    if p == "2" and c == "rock":
        print("Paper covers rock, you win!")
        you = you + 1
    if p == "2" and c == "paper":
        print("Same! It's a tie.")
    if p == "2" and c == "scissors":
        print("Scissors cut paper, I win!")
        me = me + 1
    if p == "3" and c == "rock":
        print("Rock smashes scissors, I win!")
        me = me + 1
    if p == "3" and c == "paper":
        print("Scissors cut paper, you win!")
        you = you + 1
    if p == "3" and c == "scissors":
        print("Same! It's a tie.")
    times = times - 1
print("You got " + str(you) + " points and I got " + str(me) + " points.")
