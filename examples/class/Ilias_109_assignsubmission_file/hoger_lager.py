from random import *

# ik houd een lijst bij van alle getallen die nog kunnen
def gemiddeld_aantal_beurten(spel, speler, aantal):
	k = 0
	s = 0
	while k < aantal:
		s += spel.speel(speler)
		k += 1
	return s / aantal

class SpelerDom(object):
	def eerste_poging(self, a, b):
		self.alles = range(a, b + 1)
		return choice(self.alles)

	def nieuwe_poging(self, hint):
		return choice(self.alles)

class SpelerRandom(object):
	def raad(self):
		self.i = randrange(len(self.opties))
		return self.opties[self.i]

	def eerste_poging(self, a, b):
		self.opties = range(a, b + 1)
		return self.raad()

	def nieuwe_poging(self, hint):
		if hint == 1:
			self.opties = self.opties[:self.i]
		else:
			self.opties = self.opties[self.i + 1:]
		return self.raad()

class SpelerSlim(SpelerRandom):
	def raad(self):
		self.i = (len(self.opties) - 1) / 2
		return self.opties[self.i]

class HogerLager(object):
	def __init__(self, a, b, max):
		self.a = a
		self.b = b
		self.max = max

	def speel(self, speler):
		code = randint(self.a, self.b)
		levens = self.max
		hint = None
		while levens > 0:
			g = speler.eerste_poging(self.a, self.b) if hint is None else speler.nieuwe_poging(hint)
			levens -= 1
			if g == code:
				break
			hint = 1 if g > code else -1
		return self.max - levens
