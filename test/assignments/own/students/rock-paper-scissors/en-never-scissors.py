# fails: round, match
# randrange(1, 3) never picks scissors
import random
names = {1: "rock", 2: "paper", 3: "scissors"}
user_score = 0
comp_score = 0
for i in range(int(input("Enter the amount of rounds: "))):
    user = int(input("Enter your choice: "))
    comp = random.randrange(1, 3)
    print("Computer plays", names[comp])
    if user == comp:
        print("Its a tie")
    elif (user - comp) % 3 == 1:
        print("You win the round")
        user_score += 1
    else:
        print("Computer wins the round")
        comp_score += 1
print("Final score:", user_score, "-", comp_score)
