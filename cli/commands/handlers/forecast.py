"""What `forecast` does."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from campaign.errors import Refused, Unreadable
from campaign.files.text import check_writable, write_new
from campaign.forecast import DEFAULT_TRIALS
from campaign.language.i18n import _
from cli.app import App
from cli.flows import forecasting, varying
from cli.flows.viewing import looking
from cli.render.json.forecast import forecast_json
from cli.render.json.varying import varied_json
from cli.render.text.answers import voice_for
from cli.render.text.forecast import forecast_lines
from cli.render.text.varying import varied_lines


def forecast(
    app: App,
    seconds: int | None,
    to: str | None,
    files: Sequence[Path],
    typed: Sequence[str],
    vary: str | None,
    target: str | None,
    who: str | None,
    trials: int | None,
    seed: str | None,
    workers: int | None,
    html: Path | None,
    overwrite: bool,
    at: str | None,
    as_of: int | None,
    player: bool,
    seat: str | None,
) -> None:
    if (seconds is None) == (to is None):
        raise Unreadable(
            _("How far should the forecast look?"), _("Give a duration such as 3w, or --to TIME.")
        )
    plans, variation = forecasting.written(files, typed), varying.read_variation(vary, target)
    if html:
        check_writable(html, overwrite=overwrite)
    # The file is let go before the trials begin: they must not hold up another writer.
    with looking(app, at, as_of, player, seat) as view:
        state, voice = view.state.copy(), voice_for(app, view.latest)
        chosen = None if who is None else {hero.id for hero in view.many(who)}
    if seconds is None:
        with app.placed_at(lambda: state.time):
            seconds = app.time(to or "", as_of, ahead=True) - state.time
        if seconds < 0:
            raise Refused(
                _("That time has passed."), _("Give a later one, or look from before it with --at.")
            )
    count = DEFAULT_TRIALS if trials is None else trials
    from_now, name = to is not None, app.game.name
    if variation:
        swept = varying.sweeps(
            app, state, plans, variation, seconds, count, seed, workers, from_now=from_now, among=chosen
        )
        as_json, as_lines = partial(varied_json, swept), varied_lines(voice, swept)
    else:
        scripts = [forecasting.candidate(app, state, plan) for plan in plans]
        found = forecasting.scenarios(
            app.game.system, state, scripts, seconds, count, seed, workers, from_now=from_now, among=chosen
        )
        if chosen is not None:
            found = [each._replace(forecast=each.forecast.about(chosen)) for each in found]
        as_json, as_lines = partial(forecast_json, found), forecast_lines(voice, found)
    if html:
        from cli.render.html.forecast import forecast_page
        from cli.render.html.varying import varied_page

        page = varied_page(voice, name, swept) if variation else forecast_page(voice, name, found)
        write_new(html, page.encode(), overwrite=overwrite)
        app.wrote_file = True
    written = [_("The page is in {path}.").format(path=html)] if html else []
    app.say(as_json, lambda: [*as_lines, *written])
