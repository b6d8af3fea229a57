# fails: none
file = open("temperatures.txt")
temps = []
for line in file:
    temps.append(float(line))
print("how many days do u want to check")
days = int(input())
temps = temps[0:days]
avg = sum(temps)/days
print("min", min(temps))
print("max", max(temps))
print("avg", avg)
last = temps[days-1]
if last > avg:
    print("last day was hotter than avg")
elif last < avg:
    print("last day was cooler than avg")
else:
    print("last day was equal to avg")
