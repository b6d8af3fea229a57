# fails: none
# idle: asks an extra question
import random
print("How many sums do you want to do")
sums = int(input())
points = 0
done = 0
while done < sums:
    num1 = random.randrange(10) + 1
    num2 = random.randrange(10) + 1
    print("What is " + str(num1) + " times " + str(num2) + "?")
    ans = int(input())
    if ans == num1 * num2:
        print("Well done")
        points = points + 1
    else:
        print("Sorry that's not right")
        print("It should be " + str(num1 * num2))
    done = done + 1
    print("Points so far: " + str(points))
print("Out of " + str(sums) + " sums you answered " + str(points) + " correctly")
input("Press Enter to exit")
