"""What the service's worker calls. Requests and answers cross as JSON, and searches as pickles."""

import json
import sys
from itertools import count
from typing import Any

from parlour.service import Envelope, Search, Service
from parlour.storage.history import History


class _FileAwaited(BaseException):
    """No `except Exception` may swallow it: the whole operation has to be given up."""


class Host:
    def __init__(self) -> None:
        self._service = Service(History())
        self._searches: dict[int, Search[Any, Any]] = {}
        self._numbers = count(1)
        self._awaited: set[str] = set()

    def await_files(self, *paths: str) -> None:
        """Until `arrived`, an operation that opens one of these is answered with `awaits`.

        The worker runs it again once the file is there, and serves other requests meanwhile.
        """
        self._awaited.update(paths)

        def watch(event: str, details: tuple[Any, ...]) -> None:
            if event == "open" and str(details[0]) in self._awaited:
                raise _FileAwaited(str(details[0]))

        sys.addaudithook(watch)

    def arrived(self, path: str) -> None:
        self._awaited.discard(path)

    def handle(self, name: str, request: str) -> str:
        try:
            answer = self._service.handle(name, json.loads(request))
        except _FileAwaited as awaited:
            return json.dumps({"awaits": str(awaited)})
        if not isinstance(answer, Search):
            return json.dumps(answer)
        from parlour.browser.searcher import pack

        number = next(self._numbers)
        self._searches[number] = answer
        return json.dumps({"search": number, "work": pack(answer.work)})

    def conclude(self, number: int, found: str) -> str:
        """The answer to a search, given what `searcher.run` returned."""
        from parlour.browser.searcher import result

        answer: Envelope = self._service.conclude(self._searches[number], lambda: result(found))
        return json.dumps(answer)

    def end_search(self, number: int) -> None:
        self._searches.pop(number, None)

    def forget_unstored(self) -> None:
        """Another tab's files have replaced ours, after an operation that could not be stored."""
        context = self._service.context
        context.open_games.clear()
        context.history.reopen()
