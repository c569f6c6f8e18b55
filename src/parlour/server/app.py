"""The server: one page for every route, its files, and the routes it calls."""

import json
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse

from parlour.core.errors import ParlourError
from parlour.games import GAMES
from parlour.server import figures, tables
from parlour.server.guard import Guard
from parlour.server.lobby import Lobby
from parlour.storage.history import History

STATIC = Path(__file__).parents[1] / "page"
PAGES = ("", *GAMES, "progress")
# Named here, because Windows may map .js to text/plain, which blanks a page of modules.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(history: History) -> FastAPI:
    # FastAPI's own documentation pages would load from the network.
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard)
    app.include_router(tables.routes(Lobby(history)))
    app.include_router(figures.routes(history))
    files = {p.relative_to(STATIC).as_posix(): p for p in STATIC.rglob("*") if p.suffix in TYPES}

    @app.exception_handler(ParlourError)
    async def refuse(request: Request, error: ParlourError) -> Response:
        # A refusal is an ordinary answer to the page; a browser would log a 4xx as a fault.
        return _refusal(str(error), 200 if request.url.path.startswith("/api/") else 409)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        part = error.errors()[0]["loc"][-1]
        return _refusal(f"That link or request cannot be read; check its {part}.", 422)

    @app.get("/static/{name:path}")
    async def static(name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        return FileResponse(files[name], media_type=TYPES[files[name].suffix])

    @app.api_route("/", methods=["GET", "HEAD"])
    @app.api_route("/{name}", methods=["GET", "HEAD"])
    async def page(name: str = "") -> Response:
        return FileResponse(STATIC / "index.html", 200 if name in PAGES else 404, None, "text/html")

    return app


def _refusal(message: str, status: int) -> Response:
    return Response(json.dumps({"refused": message}), status, media_type="application/json")
