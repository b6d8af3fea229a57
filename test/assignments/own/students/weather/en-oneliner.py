# fails: none
n = int(input("days: "))
t = [float(x) for x in open("temperatures.txt")][:n]
a = sum(t) / n
print("min", min(t), "max", max(t), "avg", a)
print("last day:", "above average" if t[-1] > a else "below average" if t[-1] < a else "equal to average")
