title: The report card
credit: checks
parts:
  - name: mark
    points: 2
    cases:
      - mark(20, 40)
      - mark(0, 40)
      - mark(40, 40)
      - mark(17, 23)
      - mark(-1, 40)
      - mark(40.5, 40)
  - name: average
    points: 2
    cases:
      - average([6, 9], [2, 1])
      - average([7.3], [3])
      - average([], [])
      - code: average([5.5, 8, 5.5, 4.1], [1, 0.5, 3, 2])
        hidden: true
  - name: failing
    points: 2
    cases:
      - "failing({'maths': 5.4, 'art': 4, 'french': 5.5})"
      - "failing({'music': 9})"
      - failing({})
      - |
        report = {'maths': 3, 'art': 8, 'history': 5.49, 'biology': 5}
        (failing(report), report)
  - name: enter_marks
    points: 4
    cases:
      - code: enter_marks()
        input: ['6', '5.5', '8', '']
        compare: output
      - code: enter_marks()
        input: ['']
        compare: output
      - code: enter_marks()
        input: ['7,5', 'seven', '11', '0.9', '6.5', '']
        compare: output
      - code: enter_marks()
        input: ['1', '10', '9', '']
        compare: output
        hidden: true
      - code: enter_marks()
        input: ['-', '']
        compare: output
        hidden: true
