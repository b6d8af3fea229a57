# fails: none
import random

print("+----------------------+")
print("|    KRAAK DE KLUIS    |")
print("+----------------------+")
hoogste = int(input("Hoogst mogelijke code: "))
code = random.randint(1, hoogste)
geprobeerd = []
while code not in geprobeerd:
    invoer = int(input("Code: "))
    if invoer in geprobeerd:
        print("Die had je al gehad!")
    if not 1 <= invoer <= hoogste:
        print(f"Let op, de code ligt tussen 1 en {hoogste}.")
    geprobeerd.append(invoer)
    if invoer < code:
        print(f"Fout, de code is hoger dan {invoer}.")
    elif invoer > code:
        print(f"Fout, de code is lager dan {invoer}.")
print("Klik! De code klopt 🔓")
print("Benodigde pogingen:", len(geprobeerd))
