# fails: none
import random
table = [[0, 2, 1], [1, 0, 2], [2, 1, 0]]
text = ["Draw - no points", "\033[92mPoint to you!\033[0m", "\033[91mPoint to the computer!\033[0m"]
points = [0, 0, 0]
moves = ["ROCK", "PAPER", "SCISSORS"]
n = int(input("Rounds? "))
for r in range(n):
    a = int(input("Pick 1 for rock, 2 for paper, 3 for scissors: ")) - 1
    b = random.randrange(0, 3)
    print("Computer's move: {} ({})".format(moves[b], b + 1))
    print(text[table[a][b]])
    points[table[a][b]] += 1
    print("-" * 20)
print("Your total: {}/{}".format(points[1], n))
print("Computer total: {}/{}".format(points[2], n))
