# fails: failing, enter_marks
# why: failing prints its list instead of returning it, and enter_marks throws away the result of replace so 6,5 is refused.
def mark(points,maximum):
    if points<0 or maximum<points:
        raise ValueError
    return 10-9*(maximum-points)/maximum

def average(marks,weights):
    if not len(marks):
        return None
    t=0
    w=0
    i=0
    while i<len(marks):
        t+=marks[i]*weights[i]
        w+=weights[i]
        i+=1
    return t/w

def failing(report):
    f=[]
    for x in sorted(report):
        if report.get(x)<5.5:
            f.append(x)
    print(f)

def enter_marks():
    l=[]
    while 1:
        x=input("enter mark ")
        if not x:
            break
        x.replace(",",".")
        try:
            x=float(x)
        except ValueError:
            print("Not a mark")
            continue
        if 1<=x<=10:
            l.append(x)
        else:
            print("Not a mark")
    if l:
        print("Marks:",len(l))
        print(f"Average: {sum(l)/len(l):.1f}")
    else:
        print("No marks")

failing({'maths': 5.4, 'art': 4, 'french': 5.5})
