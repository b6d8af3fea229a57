# fails: none
# why: It checks the digits itself rather than catching errors, and every function keeps to the statement.
def mark(points, maximum):
  if points < 0:
    raise ValueError('too low')
  if points > maximum:
    raise ValueError('too high')
  return (maximum + 9*points) / maximum

def average(marks, weights):
  if len(marks) > 0:
    weighted = [m * weights[i] for i, m in enumerate(marks)]
    return sum(weighted) / sum(weights)

def failing(report):
  return [s for s in sorted(report.keys()) if not report[s] >= 5.5]

def looksLikeNumber(s):
  return s.replace('.', '', 1).isdecimal()

def enter_marks():
  myMarks = []
  while True:
    s = input('> ')
    if len(s) == 0:
      break
    s = '.'.join(s.strip().split(','))
    if looksLikeNumber(s) and 1 <= float(s) <= 10:
      myMarks.append(float(s))
      continue
    print('Not a mark')
  if myMarks == []:
    print('No marks')
    return
  print('Marks: %d\nAverage: %.1f' % (len(myMarks), sum(myMarks)/len(myMarks)))

# tests
print(mark(20, 40))
print(average([6, 9], [2, 1]))
print(failing({'maths': 5.4, 'art': 4, 'french': 5.5}))
