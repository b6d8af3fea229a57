# fails: none
# idle: asks an extra question
import random

praise = ["Great job!", "Awesome!", "You nailed it!", "Perfect!"]
print("⭐⭐⭐ MATHS HERO ⭐⭐⭐")
print("Practise the tables from 1 to 10!")
name = input("What's your name? ")
total = int(input(f"Hi {name}, how many questions would you like? "))
good = 0
streak = 0
for q in range(1, total + 1):
    x = random.randint(1, 10)
    y = random.randint(1, 10)
    print(f"\nQuestion {q} of {total}")
    reply = int(input(f"{x} × {y} = "))
    if reply == x * y:
        good += 1
        streak += 1
        print("✅", random.choice(praise), f"Streak: {streak}")
    else:
        streak = 0
        print(f"❌ Not quite, {x} × {y} is {x * y}, not {reply}.")
print(f"\n{name}, you got {good} out of {total} right.")
if total > 0:
    print(f"That is {good / total:.0%}.")
