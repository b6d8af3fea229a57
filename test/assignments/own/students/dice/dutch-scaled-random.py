# fails: none
# why: int(random() * 6) + 1 gives each face one sixth, and the rest follows the statement.
from random import random

# een getal tussen 0 en 1, keer 6, naar beneden afronden
def roll():
    return int(random()*6)+1

# hulpfunctie
def gooi(aantal):
    worpen=[]
    while len(worpen)<aantal:
        worpen.append(roll())
    return worpen

def total(count):
    if count>=0:
        return sum(gooi(count))
    else:
        raise ValueError('negatief aantal')

def best_three():
    w=sorted(gooi(4))
    return w[1]+w[2]+w[3]  # laagste telt niet mee

def throws_until_six():
    teller=0
    ogen=0
    while ogen!=6:
        ogen=roll()
        teller=teller+1
    return teller

input('Druk op enter om af te sluiten')
