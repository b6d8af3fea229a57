# fails: none
BLUE, RED, RESET = "\033[34m", "\033[31m", "\033[0m"
class Weather:
    def __init__(self, days):
        with open("temperatures.txt") as f:
            self.data = [float(x) for x in f.readlines()[:days]]

    def average(self):
        return sum(self.data) / len(self.data)

    def report(self):
        print(f"{BLUE}Low:  {min(self.data):.1f}°C{RESET}")
        print(f"{RED}High: {max(self.data):.1f}°C{RESET}")
        print(f"Mean: {self.average():.2f}°C")
        last = self.data[-1]
        if last > self.average():
            print(f"The final day ({last}°C) was above average")
        elif last < self.average():
            print(f"The final day ({last}°C) was below average")
        else:
            print(f"The final day ({last}°C) was exactly average")

if __name__ == "__main__":
    Weather(int(input("Days to analyse [1-30]: "))).report()
