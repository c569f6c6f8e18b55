"""The routes that show the history, progress and charts."""

from collections import Counter
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Response

from parlour.core.errors import BadInput
from parlour.core.record import daily_seed
from parlour.games import GAMES
from parlour.stats.progress import progress
from parlour.storage import gamestat, listing, outbox
from parlour.storage.history import History

Json = dict[str, Any]
Theme = Literal["light", "dark"]
Width = Annotated[int, Query(ge=280, le=900)]


def routes(history: History) -> APIRouter:
    router = APIRouter()

    @router.get("/api/pulse")
    async def pulse() -> Json:
        return {"warning": history.problem}

    @router.get("/api/catalog")
    async def games() -> Json:
        described = [
            {
                "name": game.name,
                "title": game.title,
                "blurb": game.blurb,
                "rules": [game.blurb],
                "options": [option._asdict() for option in game.options],
            }
            for game in GAMES.values()
        ]
        return {"games": described, "warning": history.problem}

    @router.get("/api/games")
    def past_games(resumable: bool, count: Annotated[int, Query(ge=1, le=10**6)]) -> Json:
        return {"games": listing.latest(history, count, resumable)}

    @router.get("/api/today")
    def today() -> Json:
        return {"games": listing.seeded(history, daily_seed())}

    @router.get("/api/history.csv")
    def history_csv() -> Response:
        # The byte order mark tells a spreadsheet that this is UTF-8.
        text = listing.as_csv(listing.games(history)).encode("utf-8-sig")
        disposition = {"Content-Disposition": 'attachment; filename="parlour-history.csv"'}
        return Response(text, media_type="text/csv", headers=disposition)

    @router.get("/api/progress")
    def improvement() -> Json:
        return {"groups": [group.facts() for group in progress(history)]}

    @router.get("/api/gamestat")
    def results() -> Json:
        undelivered = outbox.deliver(history)
        about = {"file": str(gamestat.own_file()), "warnings": [undelivered] if undelivered else []}
        try:
            tally = _tally()
        except BadInput as error:
            return about | {"problem": str(error)}
        return about | {
            "warnings": [*about["warnings"], *tally.warnings],
            "bins": sorted(Counter(tally.results).items()),
            "summary": tally.summary(),
        }

    @router.get("/charts/histogram.png")
    def histogram(theme: Theme = "light", width: Width = 720) -> Response:
        from parlour.stats import plots

        figure = plots.histogram(_tally().results, theme, width)
        return Response(plots.png(figure), media_type="image/png")

    @router.get("/charts/trend.png")
    def trend(
        game: str, kind: str, assisted: bool, name: str, theme: Theme = "light", width: Width = 720
    ) -> Response:
        from parlour.stats import plots

        for group in progress(history):
            series = group.series.get(name)
            if series and (group.game, group.kind, group.assisted) == (game, kind, assisted):
                figure = plots.trend(series.values, name, series.measure.rate, theme, width)
                return Response(plots.png(figure), media_type="image/png")
        raise HTTPException(404, "No games have that figure.")

    return router


def _tally() -> gamestat.Tally:
    try:
        return gamestat.read(gamestat.own_file())
    except FileNotFoundError:
        return gamestat.Tally((), ())
