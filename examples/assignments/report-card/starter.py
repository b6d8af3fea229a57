def mark(points, maximum):
    pass


def average(marks, weights):
    pass


def failing(report):
    pass


def enter_marks():
    pass
