# fails: mark, failing
# why: mark rounds to one decimal, and failing counts exactly 5.5 as not a pass.
def mark(points, maximum):
    if points > maximum or points < 0:
        raise ValueError("Invalid points")
    grade = 9 * (points / maximum) + 1
    return round(grade, 1)


def average(marks, weights):
    if marks == []:
        return None
    total = 0
    for grade, weight in zip(marks, weights):
        total += grade * weight
    return total / sum(weights)


def failing(report):
    bad = []
    for subject, grade in report.items():
        if grade > 5.5:
            pass
        else:
            bad.append(subject)
    return sorted(bad)


def enter_marks():
    grades = []
    for answer in iter(lambda: input("Please type a mark: "), ""):
        try:
            grade = float(answer.replace(",", "."))
            if not (1 <= grade <= 10):
                raise ValueError
            grades.append(grade)
        except ValueError:
            print("Not a mark")
    if len(grades) >= 1:
        print("Marks: " + str(len(grades)))
        print("Average: {:.1f}".format(sum(grades) / len(grades)))
    else:
        print("No marks")
