# fails: none
# idle: asks an extra question
f = open("temperatures.txt")
lines = f.readlines()
f.close()
print("How many days do you want to look at?")
days = int(input())
low = 1000
high = -1000
total = 0
for i in range(days):
    temp = float(lines[i])
    total = total + temp
    if temp < low:
        low = temp
        lowday = i + 1
    if temp > high:
        high = temp
        highday = i + 1
avg = total / days
print("The lowest temperature was on day " + str(lowday) + ", it was " + str(low) + " degrees")
print("The highest temperature was on day " + str(highday) + ", it was " + str(high) + " degrees")
print("The average over " + str(days) + " days was " + str(round(avg, 1)) + " degrees")
if temp > avg:
    print("The last day was warmer than that")
if temp < avg:
    print("The last day was colder than that")
if temp == avg:
    print("The last day was neither warmer nor colder, it was the same")
input("Press Enter to close")
