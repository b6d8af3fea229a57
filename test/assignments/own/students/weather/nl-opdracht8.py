# fails: some
# The slice [1:n + 1] skips the first day and takes one day too far.
bestand = open("temperatures.txt")
regels = bestand.readlines()
bestand.close()
dagen = int(input("Hoeveel dagen? "))
lijst = []
for r in regels[1:dagen + 1]:
    lijst.append(float(r))
gem = sum(lijst) / len(lijst)
print("De laagste is", min(lijst))
print("De hoogste is", max(lijst))
print("Het gemiddelde is", round(gem, 1))
if lijst[-1] < gem:
    print("Laatste dag: kouder dan gemiddeld")
elif lijst[-1] > gem:
    print("Laatste dag: warmer dan gemiddeld")
else:
    print("Laatste dag: even warm")
