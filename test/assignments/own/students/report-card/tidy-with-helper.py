# fails: none
# why: All four functions follow the statement, with a helper that reads a mark.
PASS = 5.5


def mark(points, maximum):
    if not 0 <= points <= maximum:
        raise ValueError("points out of range")
    return 1 + 9 * points / maximum


def average(marks, weights):
    if not marks:
        return None
    return sum(m * w for m, w in zip(marks, weights)) / sum(weights)


def failing(report):
    return sorted(subject for subject, m in report.items() if m < PASS)


def parse(text):
    """The mark in text, or None if it isn't one."""
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        return None
    return value if 1 <= value <= 10 else None


def enter_marks():
    marks = []
    while (line := input("Mark: ")) != "":
        value = parse(line)
        if value is None:
            print("Not a mark")
        else:
            marks.append(value)
    if marks:
        print(f"Marks: {len(marks)}")
        print(f"Average: {average(marks, [1] * len(marks)):.1f}")
    else:
        print("No marks")


if __name__ == "__main__":
    enter_marks()
