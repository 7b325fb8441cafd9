"""Reading answers and sheets in the book's terms."""


def margins(answer):
    return [roll["total"] for roll in answer["rolls"]]


def told(answer, what):
    return [event.get("facts", {}) for event in answer["events"] if event.get("what") == what]


def hero(game, name):
    return next(each for each in game.state().cast() if each.name == name)


def harm(game, name):
    """Pain, then Mortality."""
    return game.gauge(name, "douleur"), game.gauge(name, "mortalite")


def wounds(game, name):
    return [f"{wound.severity} {wound.state}".strip() for wound in hero(game, name).wounds.values()]


def timers(game, name):
    """The seconds left to each timer."""
    return {timer.kind: timer.due - game.now for timer in hero(game, name).timers.values()}


def progress(game, name, skill):
    """Level, cost and px."""
    sheet = hero(game, name)
    return sheet.skills[skill], sheet.values[f"cost:{skill}"], sheet.points(f"px:{skill}")
