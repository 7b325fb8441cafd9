"""All that every game has, as the registry hands it to the engine."""

from campaign.commands import (
    agenda,
    belongings,
    effects,
    fights,
    groups,
    needs,
    pledging,
    points,
    sheets,
    table,
    time,
)
from campaign.engine.command import Command
from campaign.engine.system import Shared
from campaign.mechanics.reconcile import SHARED_TIMERS, reconcile
from campaign.mechanics.shared_keys import SHARED_FIELDS

_COMMANDS: tuple[type[Command], ...] = (
    *(sheets.Add, sheets.AddSheets, sheets.Set, sheets.Retire, sheets.Return, sheets.Mark),
    *(table.ChangeRules, table.SetCalendar, table.StartSession, table.EndSession, table.Note, table.Roll),
    *(table.Dispute, table.Settle),
    *(points.Spend, points.Award, points.Give, pledging.Pledge),
    *(belongings.Loot, belongings.Drop, belongings.Equip, belongings.GiveRations),
    *(needs.Eat, needs.Drink, needs.Supply),
    *(effects.Effect, effects.Schedule, effects.End),
    *(fights.StartFight, fights.NextTurn, fights.LeaveFight, fights.EndFight),
    *(time.Advance, time.Passage, time.Sleep),
    *(groups.Split, groups.Switch, groups.Rejoin),
    *(agenda.Rest, agenda.Study, agenda.Tend, agenda.Work, agenda.Travel, agenda.Project),
    *(agenda.ClearAgenda, agenda.DropStep),
)
SHARED = Shared(_COMMANDS, SHARED_FIELDS, SHARED_TIMERS, reconcile)
