"""Agenda steps in words."""

from campaign.calendar.durations import DAY, spell_duration
from campaign.language.i18n import N_, _
from campaign.queries.sheet import Planned
from cli.render.text.voice import Voice, colon, decimal
from events.values import Step

PAUSES = {
    "busy": N_("doing something else"),
    "dead": N_("dead"),
    "away": N_("away"),
    "unable": N_("unable to act"),
    "partner_dead": N_("{partner} is dead"),
    "partner_away": N_("{partner} is away"),
    "partner_unable": N_("{partner} is unable to act"),
    "no_money": N_("no money for the fee"),
}
ENDINGS = {
    "done": N_("{step} is done"),
    "healed": N_("{step} ends, healed"),
    "no_further": N_("{step} ends: nothing on the clock can heal any further"),
    "interrupted": N_("{step} is broken off"),
    "replaced": N_("{step} is given up"),
    "cleared": N_("{step} is given up"),
    "patient_dead": N_("{step} ends: the patient is dead"),
}


def title(voice: Voice, step: Step | Planned) -> str:
    """`study (Escrime, with Maître Lu)`."""
    partner = voice.fact(step.partner or "")
    details = [step.name, *map(voice.label, step.skills)]
    if partner:
        details.append(_("with {teacher}").format(teacher=partner) if step.skills else partner)
    listed = ", ".join(filter(None, details))
    return f"{voice.label(step.kind)} ({listed})" if listed else voice.label(step.kind)


def terms(voice: Voice, step: Step | Planned) -> str:
    parts = [title(voice, step)]
    if step.length is not None:
        parts.append(_("for {time}").format(time=spell_duration(step.length)))
    if step.until_healed:
        parts.append(_("until healed"))
    if step.daily:
        daily = _("earning {amount} a day") if step.daily > 0 else _("at {amount} a day")
        parts.append(daily.format(amount=voice.coins.show(abs(step.daily))))
    return " ".join(parts)


def why_paused(voice: Voice, step: Step | Planned) -> str:
    return _(PAUSES[step.paused]).format(partner=voice.fact(step.partner or "") or _("someone"))


def standing(voice: Voice, step: Planned) -> str:
    """A step as `status` and `plan` show it: its progress, and its expected end or what holds it up."""
    if step.length is not None and (step.running or step.done) and step.length >= DAY:
        done = _("{done} of {total} days").format(
            done=decimal(step.done / DAY), total=decimal(step.length / DAY)
        )
        parts = [colon(title(voice, step), done)]
    else:
        parts = [terms(voice, step)]
    if step.paused:
        parts.append(_("paused, {why}").format(why=why_paused(voice, step)))
    elif step.ends is not None:
        parts.append(_("ends {date}").format(date=voice.calendar.brief(step.ends)))
    return ", ".join(parts)
