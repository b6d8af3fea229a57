# -*- coding: utf-8 -*-
"""
Created on Tue Oct  8 21:47:12 2024

"""
import random

#%% deel a: het spel
class HogerLager:
    def __init__(self,a,b,max):
        self.minimum=a
        self.maximum=b
        self.maxBeurten=max

    def speel(self,speler):
        teRaden=random.randint(self.minimum,self.maximum)
        teller=0
        geraden=False
        while geraden==False and teller<=self.maxBeurten:
            if teller==0:
                keuze=speler.eerste_poging(self.minimum,self.maximum)
            else:
                keuze=speler.nieuwe_poging(hint)
            teller=teller+1
            if keuze==teRaden:
                print("Goed geraden in",teller,"beurten!")
                geraden=True
            elif keuze>teRaden:
                print("Lager!")
                hint=1
            else:
                print("Hoger!")
                hint=-1
        return teller

#%% deel b: de spelers
class SpelerMens:
    def eerste_poging(self,a,b):
        return int(input("Raad één getal tussen "+str(a)+" en "+str(b)+": "))
    def nieuwe_poging(self,hint):
        return int(input("Nog een keer: "))

class SpelerDom:
    def eerste_poging(self,a,b):
        self.links=a
        self.rechts=b
        return random.randint(a,b)
    def nieuwe_poging(self,hint):
        nieuw=random.randint(self.links,self.rechts)
        return nieuw

class SpelerRandom:
    def eerste_poging(self,a,b):
        self.mini=a
        self.maxi=b
        self.poging=random.randint(a,b)
        return self.poging
    def nieuwe_poging(self,hint):
        if hint==1: #te hoog
            self.maxi=self.poging-1
        if hint==-1: #te laag
            self.mini=self.poging+1
        self.poging=random.randint(self.mini,self.maxi)
        return self.poging

class SpelerSlim:
    def eerste_poging(self,a,b):
        self.l=a
        self.r=b
        self.m=(a+b)//2
        return self.m
    def nieuwe_poging(self,hint):
        if hint==1:
            self.r=self.m-1
        else:
            self.l=self.m+1
        self.m=(self.l+self.r)//2
        return self.m

#%% deel c
def gemiddeld_aantal_beurten(spel,speler,aantal):
    lijst=[]
    while len(lijst)<aantal:
        uitkomst=spel.speel(speler)
        lijst.append(uitkomst)
    gemiddelde=sum(lijst)/len(lijst)
    return gemiddelde

#testen
spel1=HogerLager(0,100,10)
print(spel1.speel(SpelerSlim()))
