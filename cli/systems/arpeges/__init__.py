"""What Les Arpèges adds to the command line."""

from cli.parser.games import Additions
from cli.systems.arpeges.fights import status_lines
from cli.systems.arpeges.options import OPTIONS

EXAMPLES = {
    "add": ("add David ag=2 mn=1 skill:Dague=1 cost:Dague=17 weapon:Dague=ag+mn,3/0/2/3,class:sabre",),
    "set": (
        "set david armour=2 race:cp=7",
        "set david carer=abigaïl care=-1",
        "set david access:Dague=usuelle",
    ),
    "check": ("check david ag mn dague --vs -3 --dice 10,4,3", "check party force --together --spend fougue"),
    "contest": ("contest david force vs goliath", "contest david charisme vs goliath it pr --parry -3"),
    "task": ("task david,abigaïl ig mn --vs -2 --size 8 --every 1h --quality",),
    "attack": (
        "attack david goliath --as forcée --adverb très",
        "attack david goliath --with fronde --distance 20",
    ),
    "hurt": ("hurt david grave", "hurt david 8 --class masse", "hurt david --douleur 8 --mortalite 5"),
    "heal": ("heal david legere", "heal david --douleur 3"),
    "treat": ("treat abigaïl david", "treat abigaïl david médecine --bonus -1"),
    "expose": ("expose party explosion 15 5m --dodge 3", "expose david effort"),
    "spend": ("spend david survie --on last --to bad-luck --dice 2", "spend david points 3 --to dague"),
    "award": ("award david px:Dague 5", "award david fougue 1"),
    "study": ("study david dague --teacher goliath --for 4w --fee 1", "study david cp --for 1y"),
}

FOR_SEATS = {
    "check": ("--spend", "--points", "--actions", "--tool"),
    "attack": ("--as", "--adverb", "--spend", "--points", "--distance"),
}

ADDITIONS = Additions(OPTIONS, EXAMPLES, status_lines, for_seats=FOR_SEATS, in_fights=("declare",))
