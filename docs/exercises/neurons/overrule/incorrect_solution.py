first = 2.5
total = first + 1 - 2
if total > 1.5:
    print("fires")
else:
    print("quiet")
