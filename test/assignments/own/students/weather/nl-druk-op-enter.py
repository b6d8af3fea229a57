# fails: none
# idle: asks an extra question
# with a note: asks for Enter at the end
bestand = open("temperatures.txt")
x = int(input("Van hoeveel dagen wil je een overzicht? "))
lijst = [float(bestand.readline()) for i in range(x)]
m = sum(lijst) / x
print("De laagste temperatuur is", min(lijst))
print("De hoogste temperatuur is", max(lijst))
print("De gemiddelde temperatuur is", round(m, 1))
if lijst[x-1] < m:
    print("Dag", x, "was kouder dan het gemiddelde")
elif lijst[x-1] > m:
    print("Dag", x, "was warmer dan het gemiddelde")
else:
    print("Dag", x, "was even warm als het gemiddelde")
input("Druk op Enter om af te sluiten...")
