"""The routes: the page, its files, and a thin pass to the service."""

import json
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, RedirectResponse

from parlour.server.guard import Guard
from parlour.server.searches import Searches
from parlour.service import Search, Service
from parlour.service.catalog import routes
from parlour.service.page_files import INDEX, MEDIA_TYPES, page_files


def create_app(service: Service) -> FastAPI:
    # FastAPI's own documentation pages would load from the network.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.add_middleware(Guard)
    searches, files, pages = Searches(service), page_files(), routes()

    def answer(name: str, request: object) -> object:
        with searches.giving_way():
            result = service.handle(name, request)
        return searches.start(result) if isinstance(result, Search) else result

    @app.post("/api/{name}")
    async def operation(name: str, request: Request) -> Response:
        try:
            given = json.loads(await request.body())
        except (ValueError, RecursionError):
            return _json({"refused": "That request is not JSON."}, 400)
        # A refusal is an ordinary answer to the page; a browser would log a 4xx as a fault.
        return _json(await run_in_threadpool(answer, name, given))

    @app.post("/api/searches/{name}")
    def ask(name: str) -> Response:
        return _json(searches.ask(name))

    @app.post("/api/searches/{name}/cancel")
    async def cancel(name: str) -> Response:
        searches.cancel(name)
        return _json({})

    @app.get("/static/{name:path}")
    async def static(name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        return FileResponse(files[name], media_type=MEDIA_TYPES[Path(name).suffix])

    @app.api_route("/{path:path}", methods=["GET", "HEAD"])
    async def page(path: str, request: Request) -> Response:
        route = path.removesuffix("/")
        if route != path and route and route in pages:
            # The page finds its files by relative addresses, which a final slash would shift.
            return RedirectResponse(f"/{route}?{request.url.query}".removesuffix("?"))
        if "/" in path:
            raise HTTPException(404)
        return FileResponse(INDEX, 200 if path in pages else 404, None, "text/html")

    return app


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")
