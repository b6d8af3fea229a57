# fails: some
# rounds the shown average to a whole number
print("Weather summary by Josh")
f = open("temperatures.txt")
num = int(input("Type the number of days: "))
data = []
while len(data) < num:
    data.append(float(f.readline()))
f.close()
av = sum(data) / num
print("The low is", min(data), "and the high is", max(data))
print("The mean is", round(av))
if data[-1] < av:
    print("Your last day is colder than the mean")
elif data[-1] > av:
    print("Your last day is warmer than the mean")
else:
    print("Your last day is the same as the mean")
