# fails: none
import time
print("Good evening and welcome to Channel 5 Weather! 🌤")
t = [float(x) for x in open("temperatures.txt").read().split()]
print("I have", len(t), "days of data.")
n = int(input("How many should I report on? "))
t = t[:n]
a = sum(t) / n
print(f"OK, the first {n} days:")
time.sleep(0.2)
print(f"The coldest was day {t.index(min(t)) + 1} with {min(t)} degrees.")
print(f"The warmest was day {t.index(max(t)) + 1} with {max(t)} degrees.")
print(f"On average it was {a:.1f} degrees.")
if t[-1] > a:
    print(f"Day {n} was warmer than that. No coat needed!")
elif t[-1] < a:
    print(f"Day {n} was colder than that. Wrap up warm!")
else:
    print(f"Day {n} was just the same as that.")
