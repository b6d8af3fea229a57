# fails: none
import time
def mooi(x):
    return f"{x:.1f}".replace(".", ",") + " °C"
print("🌦️ Welkom bij het weerbericht van Sanne 🌦️")
with open("temperatures.txt") as bestand:
    alles = [float(r) for r in bestand if r.strip()]
n = int(input("Over hoeveel dagen wil je het weten (1-30)? "))
print("Even rekenen...")
time.sleep(0.3)
stuk = alles[:n]
gem = sum(stuk) / n
print(f"Overzicht van dag 1 t/m {n}")
print("🥶 Minimum:", mooi(min(stuk)))
print("🥵 Maximum:", mooi(max(stuk)))
print("📊 Gemiddeld:", mooi(gem))
if stuk[-1] == gem:
    w = "precies op"
elif stuk[-1] > gem:
    w = "boven"
else:
    w = "onder"
print(f"Dag {n} ({mooi(stuk[-1])}) lag {w} het gemiddelde.")
