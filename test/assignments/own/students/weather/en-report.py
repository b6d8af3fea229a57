# fails: none
import statistics


class Report:
    def __init__(self, values):
        self.values = values
        self.mean = statistics.mean(values)

    def show(self):
        print(f"{'Minimum':>10}{'Maximum':>10}{'Mean':>10}")
        print(f"{min(self.values):>10.1f}{max(self.values):>10.1f}{self.mean:>10.2f}")
        if self.values[-1] == self.mean:
            print("The final day was equal to the mean.")
        elif self.values[-1] > self.mean:
            print("The final day was hotter than the mean.")
        else:
            print("The final day was cooler than the mean.")


def ask_days():
    while True:
        try:
            n = int(input("Number of days: "))
            if 1 <= n <= 30:
                return n
        except ValueError:
            pass
        print("Enter a whole number from 1 to 30.")


try:
    with open("temperatures.txt", "r", encoding="utf-8") as f:
        data = list(map(float, f.read().split()))
    Report(data[:ask_days()]).show()
except FileNotFoundError:
    print("Could not find the file.")
