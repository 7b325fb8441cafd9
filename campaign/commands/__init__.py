"""The commands that every system has, and the bases of those that each system fills in."""

from campaign.commands import agenda, effects, fights, needs, points, sheets, table, time
from campaign.commands.base import Command

SHARED: tuple[type[Command], ...] = (
    *(sheets.Add, sheets.AddSheets, sheets.Set, sheets.Retire, sheets.Mark),
    *(table.ChangeRules, table.SetCalendar, table.StartSession, table.EndSession, table.Note, table.Roll),
    *(table.Dispute, table.Settle),
    *(points.Spend, points.Award, points.Give),
    *(needs.Eat, needs.Drink, needs.Supply),
    *(effects.Effect, effects.Schedule, effects.End),
    *(fights.StartFight, fights.NextTurn, fights.EndFight),
    *(time.Advance, time.Passage, time.Sleep),
    *(agenda.Rest, agenda.Study, agenda.Tend, agenda.Work, agenda.Travel, agenda.Project, agenda.ClearAgenda),
)
