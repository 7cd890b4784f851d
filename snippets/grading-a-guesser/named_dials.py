"""Reading a dictionary of named dials, from scratch."""


def lowest(dials):
    """The name of the lowest dial, and the comparisons it took.

    >>> lowest({"rooms": 4, "age": -0.5, "floor": -2})
    ('floor', 2)
    """
    names = list(dials)
    holder = names[0]
    comparisons = 0
    for name in names[1:]:
        comparisons += 1
        if dials[name] < dials[holder]:
            holder = name
    return holder, comparisons


def contributions(dials, row):
    """Each column's dial times its value in this row.

    >>> contributions({"rooms": 4, "age": -1}, {"age": 9, "rooms": 3})
    {'rooms': 12, 'age': -9}
    """
    parts = {}
    for name, dial in dials.items():
        parts[name] = dial * row[name]
    return parts
