# fails: none
dagen = int(input("Tot en met welke dag? "))
weer = {}
with open("temperatures.txt") as f:
    for nr, regel in enumerate(f, 1):
        if nr <= dagen:
            weer[nr] = float(regel)

koud = min(weer, key=weer.get)
warm = max(weer, key=weer.get)
gem = sum(weer.values()) / dagen
print("Koudste dag: " + str(weer[koud]) + "°C (dag " + str(koud) + ")")
print("Warmste dag: " + str(weer[warm]) + "°C (dag " + str(warm) + ")")
print("Gemiddeld: " + str(round(gem, 3)) + "°C")
if weer[dagen] == gem:
    print("Dag " + str(dagen) + " was even warm als gemiddeld")
elif weer[dagen] > gem:
    print("Dag " + str(dagen) + " was warmer dan gemiddeld")
else:
    print("Dag " + str(dagen) + " was minder warm dan gemiddeld")
