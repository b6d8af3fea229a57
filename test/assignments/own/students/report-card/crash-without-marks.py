# fails: average, enter_marks
# why: average divides by zero when there are no marks, and enter_marks calls it before it checks, so it crashes too.
def mark(points, maximum):
    """Turn points into a mark."""
    if min(points, maximum - points) < 0:
        raise ValueError("Points must be from 0 to the maximum")
    return points * 9 / maximum + 1


def average(marks, weights):
    """Weighted average."""
    products = []
    for pair in zip(marks, weights):
        products.append(pair[0] * pair[1])
    result = sum(products) / sum(weights)
    if len(marks) == 0:
        result = None
    return result


def failing(report):
    """Subjects below 5.5."""
    passed = {name for name in report if report[name] >= 5.5}
    return sorted(set(report) - passed)


def is_mark(text):
    try:
        return 1.0 <= float(text) <= 10.0
    except ValueError:
        return False


def enter_marks():
    """Ask the teacher for marks."""
    entered = []
    while True:
        text = input("Next mark, or nothing to stop: ").replace(",", ".")
        if text == "":
            break
        elif is_mark(text):
            entered.append(float(text))
        else:
            print("Not a mark")
    mean = average(entered, [1 for m in entered])
    if mean is None:
        print("No marks")
    else:
        print(f"Marks: {len(entered)}")
        print(f"Average: {round(mean, 1)}")
