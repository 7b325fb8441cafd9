"""What these tests look for in an answer."""


def rolls(answer):
    """Each roll as (number of dice, difficulty, successes, whether it succeeded)."""
    return [
        (len(roll["faces"] or ()), roll["against"], roll["total"], roll["success"])
        for roll in answer["rolls"]
    ]


def pool(table, line):
    """The number of dice and the difficulty of a line's first roll."""
    return rolls(table.when(line))[0][:2]


def wounds(table, who):
    return [wound["severity"] for wound in table.when(f"sheet {who}")["wounds"]]


def conditions(table, who):
    return table.when(f"sheet {who}")["conditions"]
