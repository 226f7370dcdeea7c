def slope(f, a):
    nudge = 1e-6
    return f(a + nudge) - f(a)


def square(a):
    return a**2


print(slope(square, 3))
