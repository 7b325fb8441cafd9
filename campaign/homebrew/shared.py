"""All that every game has, with the table's own rules laid over it, as the registry hands it to the engine."""

from campaign.commands.shared import SHARED as _PLAIN
from campaign.homebrew import copies, counters, danger, formulas, timers
from campaign.homebrew.calls import Draw, Use
from campaign.homebrew.one_liners import OwnEffect, OwnSchedule
from campaign.homebrew.performing import perform
from campaign.homebrew.recording import SetHomebrew
from campaign.homebrew.settling import settle
from campaign.homebrew.values import is_secret_key, skill_level

SHARED = _PLAIN._replace(
    commands=(*_PLAIN.commands, SetHomebrew, Use, Draw, OwnEffect, OwnSchedule),
    fields=(*_PLAIN.fields, *counters.FIELDS),
    timers=(*_PLAIN.timers, *timers.KINDS),
    reconcile=settle,
    perform=perform,
    counters=counters.counter_fields,
    formula=formulas.of_a_sheet,
    skill_level=skill_level,
    is_secret_key=is_secret_key,
    refreshed=copies.refreshed,
    sets_off_death=danger.sets_off_death,
)
