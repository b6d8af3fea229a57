# fails: some
# Compares with the average rounded to a whole number: wrong verdict for 1 and 5 days.
print("*** Het weer van de maand ***")
n = int(input("Geef het aantal dagen: "))
getallen = [float(x) for x in open("temperatures.txt").read().split()][:n]
gemiddelde = sum(getallen) / n
print("Laagst:", min(getallen), "graden")
print("Hoogst:", max(getallen), "graden")
print("Gemiddeld:", round(gemiddelde, 1), "graden")
verschil = getallen[n - 1] - round(gemiddelde)
if verschil > 0:
    print("Op de laatste dag was het warmer dan het gemiddelde")
elif verschil < 0:
    print("Op de laatste dag was het kouder dan het gemiddelde")
else:
    print("Op de laatste dag was het even warm als het gemiddelde")
