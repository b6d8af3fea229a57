# fails: some
# compares the last day of the month, not of the chosen days
def main():
    month = [float(line) for line in open("temperatures.txt")]
    days = int(input("🌡️ How many days would you like summarised? "))
    chosen = month[:days]
    avg = sum(chosen) / days
    print(f"⬇️ Coldest: {min(chosen)}")
    print(f"⬆️ Hottest: {max(chosen)}")
    print(f"➡️ Average: {avg:.1f}")
    if month[-1] > avg:
        print("The last day was above the average!")
    elif month[-1] < avg:
        print("The last day was below the average!")
    else:
        print("The last day matched the average!")
main()
