# fails: none
import sys
try:
    with open("temperatures.txt", encoding="utf-8") as f:
        lines = f.read().strip().split("\n")
except FileNotFoundError:
    print("Can't find the file!")
    sys.exit()
n = 0
while n < 1 or n > 30:
    try:
        n = int(input("Please enter a number of days between 1 and 30: "))
    except ValueError:
        print("That's not a number")
values = [float(l) for l in lines[:n]]
stats = {"Minimum": min(values), "Maximum": max(values), "Average": sum(values) / n}
for name in stats:
    print("{:.<15}{:.2f} C".format(name, stats[name]))
diff = values[-1] - stats["Average"]
word = "higher than" if diff > 0 else "lower than" if diff < 0 else "the same as"
print("The most recent temperature is", word, "the average.")
