"""Every setting of every game changes some outcome. A new setting needs a scene here that shows it."""

import pytest

from campaign import Refused, systems
from campaign.dice.keyed import KeyedFaces
from campaign.engine import house
from campaign.engine.deciding import decide
from campaign.engine.rules import Choice, Duration, Toggle
from campaign.engine.turn import Turn
from cli.app import App
from cli.parser import lines
from cli.parser.drafting import draft_of
from cli.render.output import Output
from events.character import MemoSet
from events.clock import TimerCancelled, TimerFired, TimerSet
from projections.state import State

WANT = "add Ann water=none; add Bob food=none; advance 12d --through"
UPKEEP = "add Ann money=9; advance 2d"
HALF = "add Ann half_rations=water; advance 1d"
SCENES = {
    "flags": [
        UPKEEP,
        HALF,
        WANT + " --outcome success",
        "add Ann; task ann HA; sleep ann",
        "add Ann VIT=8/10; advance 5d",
        "add Ann; add Bob VIT=3/10; treat ann bob médecine --outcome success",
        "add Ann; add Bob; set bob health=dead; advance 50s; treat ann bob --outcome success",
        "add Ann; add Bob Escrime=6; study ann escrime --teacher bob --for 7d",
    ],
    "arpeges": [
        UPKEEP,
        HALF,
        WANT + " --outcome failure",
        "add Ann water=none; advance 3d --through --outcome failure; set ann water=provided; advance 9d",
        "add Ann; add Bob; fight start ann,bob; declare ann bob --fr 2; fight next; sleep ann",
        "add Ann; session start; task ann cp --size 900",
        "add Ann; check ann Esquive; check ann cp",
        "add Ann Esquive=1; award ann px:Esquive 90; award ann px:cp 90",
        "add Ann; hurt ann 5 --class masse --dodge 20",
        "add Ann; hurt ann grave; hurt ann --douleur 30; advance 2d --through",
        "rule wounds=advanced; add Ann; add Doc; hurt ann grave; set ann carer=doc; "
        "advance 1h --through --outcome failure",
        "rule wounds=advanced; add Ann; add Doc Médecine=9; hurt ann grave; "
        "rest ann --until healed; tend doc ann; advance 20d --through",
        "rule wounds=advanced; add Ann; hurt ann grave; rest ann --until healed; "
        "advance 20d --through --outcome success",
        "add Ann; add Bob Esquive=9; study ann esquive --teacher bob --for 7d; "
        "study bob esquive --for 7d --next; advance 7d",
        "rule wounds=advanced; add Ann; hurt ann legere; set ann unstable:legere=0; "
        "rest ann --until healed; advance 3d --through",
        "add Ann; study ann esquive --for 7d; advance 7d",
        "add Ann mortality=2; rest ann --for 9d; advance 3d --through",
    ],
    "potter": [
        UPKEEP,
        HALF,
        WANT + " --outcome failure",
        "add Ann; task ann tête; sleep ann",
        "add Ann vie=90 cœur=9 water=none; advance 4d --through",
        "add Ann vie=2/20; advance 3d; rest ann --for 3d; advance 3d",
        "add Ann vie=20/20 wounds=1; rest ann --for 20d; advance 20d",
        "add Ann; add Bob vie=2/20; treat ann bob --outcome success; advance 1d; treat ann bob",
        "add Ann; add Bob; expose bob suffocation; advance 12s --outcome failure; "
        "advance 12s --through; advance 50s; treat ann bob",
        "add Ann bras=9 brawling=9; add Bob; fight start ann,bob; attack ann bob --defence none",
        "add Ann; add Bob; fight start ann,bob; stance ann offensive; fight next; fight next; "
        "stance ann défensive",
        "add Ann; add Bob Natation=5; study ann natation --teacher bob --for 7d; advance 7d",
    ],
    "cof": [
        UPKEEP,
        HALF,
        WANT,
        "add Ann; add Bob; check ann FOR; attack ann bob --dice 19; task ann FOR; sleep ann",
        "add Ann; hurt ann 99; advance 3h --through",
        "add Ann; add Bob; hurt ann 99; treat bob ann --outcome failure; advance 10min; "
        "treat bob ann --dice 19",
        "add Ann PV=2/90; advance 9d",
        "add Ann; add Bob skill:Épée=3; study ann épée --teacher bob --for 7d",
    ],
    "dagger": [
        UPKEEP,
        HALF,
        WANT,
        "add Ann PV=1/500; advance 1d",
        "add Ann; check ann FOR; task ann FOR --outcome success; task ann FOR --successes 30; sleep ann",
        "add Ann; award ann impulsion 9; award table friction 9; award ann xp 900",
        "add Ann PV=9; hurt ann 9; advance 1min --through",
        "add Ann PV=50; hurt ann 9; advance 1d; hurt ann 9; advance 2d",
        "add Ann PV=50; advance 20h; hurt ann 1; advance 90s; hurt ann 1; advance 9h",
        "add Ann; add Bob Athlétisme=1; study ann athlétisme --teacher bob",
        "add Ann; add Bob Athlétisme=1; study ann athlétisme --teacher bob --for 7d",
    ],
    **{
        name: [
            UPKEEP,
            HALF,
            WANT + outcome,
            f"add Ann {life}=1/500; advance 5d",
            "add Ann; add Bob; fight start ann,bob; fight next; fight next; fight end; sleep ann",
            f"add Ann; add Bob skill:Lore={rank}; study ann lore --teacher bob --for 7d",
        ]
        for name, life, rank, outcome in (
            ("percentile", "hp", 60, " --outcome success"),
            ("d20", "hp", 1, ""),
            ("2d6", "grit", 2, " --outcome success"),
        )
    },
}
OTHER_VALUES = {"die": "±d10", "revival": "30s", "morning_gap": "3d", "night_percent": "0"}
REFUSED = {"arpeges": ["morning_gap"]}
BOOKKEEPING = (TimerSet, TimerFired, TimerCancelled, MemoSet)


def other_value(setting):
    if setting.key in OTHER_VALUES:
        return setting.read(OTHER_VALUES[setting.key])
    if isinstance(setting, Choice):
        return next(word for each in setting.choices if (word := each.split()[0]) != setting.default)
    if isinstance(setting, Toggle):
        return 1 - setting.default
    if isinstance(setting, Duration):
        return setting.default * 2 or 86400
    return setting.default + (2 if setting.default + 2 <= setting.high else -1)


def outcome(system, scene, settings):
    state, found = State(settings=dict(settings)), []
    for number, request in enumerate(scene, 1):
        try:
            act = request.act(system, state)
            events = decide(system, state, number, act, KeyedFaces("settings"), typed=request.dice).events
        except Refused as refusal:
            return [*found, refusal.cause]
        found += [event for event in events if not isinstance(event, BOOKKEEPING)]
    return found


@pytest.mark.parametrize("name", SCENES)
def test_every_setting_changes_some_outcome(new_table, monkeypatch, name):
    table, usual = new_table(name), []
    app, system = App(Output(), opened=table.game, nested=True), table.game.system
    scenes = [
        [draft_of(app, lines.split(line)).request for line in each.split("; ")] for each in SCENES[name]
    ]
    read, setting_of = {}, Turn.setting
    with monkeypatch.context() as patch:
        for place, scene in enumerate(scenes):

            def noting(turn, setting, place=place):
                read.setdefault(setting.key, {})[place] = None
                return setting_of(turn, setting)

            patch.setattr(Turn, "setting", noting)
            usual.append(outcome(system, scene, {}))
    assert [found[-1] for found in usual if isinstance(found[-1], str)] == []
    idle = [
        key
        for key, setting in system.settings.items()
        # These change who is asked, or how sums are typed and shown, and have their own tests.
        if setting not in (house.ASK, house.TRUST, house.COINS)
        and all(
            outcome(system, scenes[n], {key: other_value(setting)}) == usual[n] for n in read.get(key, [0])
        )
    ]
    assert idle == REFUSED.get(name, [])
    for key in idle:
        table.refused(f"rule {key}=1d", "means nothing in")


def test_every_game_has_its_scenes():
    assert set(SCENES) == set(systems.NAMES)
