import random


class NearMiddle:
    """Draws each guess from the middle half of the numbers still possible."""

    def eerste_poging(self, a: int, b: int) -> int:
        self.low, self.high = a, b
        return self.choose()

    def nieuwe_poging(self, hint: int) -> int:
        if hint == 1:  # The last guess was too high.
            self.high = self.guess - 1
        else:
            self.low = self.guess + 1
        return self.choose()

    def choose(self) -> int:
        margin = (self.high - self.low) // 4
        self.guess = random.randint(self.low + margin, self.high - margin)
        return self.guess
