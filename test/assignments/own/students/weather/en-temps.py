# fails: some
# min and max are taken over strings: wrong from day 10 on.
n = int(input("Days to check: "))
with open("temperatures.txt") as f:
    rows = f.read().splitlines()[:n]
total = 0
for row in rows:
    total += float(row)
mean = total / n
print(f"Low: {min(rows)}C")
print(f"High: {max(rows)}C")
print(f"Mean: {mean:.1f}C")
if float(rows[-1]) > mean:
    print("Last day was warmer than average")
elif float(rows[-1]) < mean:
    print("Last day was colder than average")
else:
    print("Last day was the same as average")
