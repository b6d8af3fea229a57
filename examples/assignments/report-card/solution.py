def mark(points: float, maximum: float) -> float:
    if not 0 <= points <= maximum:
        raise ValueError("the points must lie between 0 and the maximum")
    return 1 + 9 * points / maximum


def average(marks: list[float], weights: list[float]) -> float | None:
    if not marks:
        return None
    return sum(one * weight for one, weight in zip(marks, weights, strict=True)) / sum(weights)


def failing(report: dict[str, float]) -> list[str]:
    return sorted(subject for subject, one in report.items() if one < 5.5)


def enter_marks() -> None:
    marks = []
    while line := input("Mark: "):
        try:
            number = float(line.replace(",", "."))
        except ValueError:
            number = 0
        if 1 <= number <= 10:
            marks.append(number)
        else:
            print("Not a mark")
    if marks:
        print(f"Marks: {len(marks)}")
        print(f"Average: {sum(marks) / len(marks):.1f}")
    else:
        print("No marks")
