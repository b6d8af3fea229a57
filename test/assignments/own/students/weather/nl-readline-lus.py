# fails: none
print("Geef het aantal dagen:")
aantal = int(input())
bestand = open("temperatures.txt", "r")
laag = 1000
hoog = -1000
som = 0
for dag in range(1, aantal + 1):
    temp = float(bestand.readline())
    print("dag", dag, ":", temp)
    som += temp
    if temp < laag:
        laag = temp
    if temp > hoog:
        hoog = temp
bestand.close()
gem = som / aantal
print("-----------")
print("Laagste temp = " + str(laag))
print("Hoogste temp = " + str(hoog))
print("Gemiddelde temp = " + str(gem))
if temp > gem:
    print("Op de laatste dag was het warmer dan gemiddeld")
if temp < gem:
    print("Op de laatste dag was het kouder dan gemiddeld")
if temp == gem:
    print("Op de laatste dag was het net zo warm als gemiddeld")
