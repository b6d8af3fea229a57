# fails: none
# idle: asks an extra question
def lees_bestand():
    with open("temperatures.txt", "r") as f:
        return [float(r) for r in f.read().strip().split("\n")]

def vraag_dagen():
    invoer = input("Aantal dagen (1 t/m 30): ")
    while not invoer.isdigit() or not 1 <= int(invoer) <= 30:
        invoer = input("Dat kan niet. Aantal dagen: ")
    return int(invoer)

def toon(lijst):
    gemiddelde = sum(lijst) / len(lijst)
    print("------ DAG 1 T/M", len(lijst), "------")
    print("Minimum    : {:6.2f} °C".format(min(lijst)))
    print("Maximum    : {:6.2f} °C".format(max(lijst)))
    print("Gemiddelde : {:6.2f} °C".format(gemiddelde))
    if lijst[-1] > gemiddelde:
        woord = "boven"
    elif lijst[-1] < gemiddelde:
        woord = "onder"
    else:
        woord = "gelijk aan"
    print("De laatste dag was", woord, "het gemiddelde.")

alles = lees_bestand()
verder = "ja"
while verder == "ja":
    toon(alles[:vraag_dagen()])
    verder = input("Nog een keer? (ja/nee) ")
