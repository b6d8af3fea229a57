# fails: none
f = open("temperatures.txt")
regels = f.readlines()
f.close()
d = int(input("hoeveel dagen wil je zien "))
t = []
for i in range(d):
    t.append(float(regels[i]))
gem = sum(t)/d
print("het koudst was", min(t), "graden")
print("het warmst was", max(t), "graden")
print("gemiddeld was het", round(gem, 2), "graden")
if t[-1] > gem:
    print("de laatste dag was warmer")
elif t[-1] < gem:
    print("de laatste dag was kouder")
else:
    print("de laatste dag was precies hetzelfde")
