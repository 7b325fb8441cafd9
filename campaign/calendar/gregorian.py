"""Our own world's calendar, carried back before 1582, with no year 0."""

from campaign.calendar.almanac import Almanac, Leap, Month
from campaign.calendar.leaps import GREGORIAN_LEAP
from campaign.language.i18n import N_

GREGORIAN = Almanac(
    months=(
        Month(N_("January"), 31),
        Month(N_("February"), 28, leaps=(Leap(1, GREGORIAN_LEAP),)),
        Month(N_("March"), 31),
        Month(N_("April"), 30),
        Month(N_("May"), 31),
        Month(N_("June"), 30),
        Month(N_("July"), 31),
        Month(N_("August"), 31),
        Month(N_("September"), 30),
        Month(N_("October"), 31),
        Month(N_("November"), 30),
        Month(N_("December"), 31),
    ),
    weekdays=(
        N_("Monday"),
        N_("Tuesday"),
        N_("Wednesday"),
        N_("Thursday"),
        N_("Friday"),
        N_("Saturday"),
        N_("Sunday"),
    ),
    translated=True,
)

# Both languages are read, whichever is shown, so a script means the same to everyone.
_FRENCH = (
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
    "lundi mardi mercredi jeudi vendredi samedi dimanche"
)
IN_FRENCH = dict(
    zip((*(month.name for month in GREGORIAN.months), *GREGORIAN.weekdays), _FRENCH.split(), strict=True)
)
