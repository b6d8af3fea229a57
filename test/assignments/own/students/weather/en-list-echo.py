# fails: none
import csv
def compare(last, mean):
    if last == mean:
        return "SAME"
    if last > mean:
        return "WARMER"
    return "COLDER"

days = int(input("Days: "))
with open("temperatures.txt") as f:
    readings = [float(row[0]) for row in csv.reader(f)][:days]
print("Readings:", readings)
mean = sum(readings) / days
print("Lowest / highest / average:", min(readings), "/", max(readings), "/", round(mean, 3))
print("Was the last day warmer, colder or the same?", compare(readings[-1], mean))
