# fails: none
import random
from time import sleep
print("MULTIPLICATION MASTER 3000")
print("I will tell you if you are right or wrong. You only get 1 go!")
total = int(input("How many problems can you handle? "))
correct = streak = 0
for i in range(total):
    x = int(random.random() * 10) + 1
    y = int(random.random() * 10) + 1
    ans = int(input(f"Problem #{i+1}: {x} * {y} = ? "))
    print("You said", ans, "...")
    sleep(0.1)
    if ans == x * y:
        correct += 1
        streak += 1
        print("That's right! 🔥 Streak:", streak)
    else:
        streak = 0
        print("That's not right 😢 It should be", x * y)
percent = round(100 * correct / total) if total else 0
print(f"Correct answers: {correct} ({percent}%)")
print("Thanks for playing!")
