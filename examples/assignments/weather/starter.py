# The temperatures are in "temperatures.txt", one on each line.
