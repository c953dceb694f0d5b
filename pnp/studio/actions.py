"""The studio's routes under /api: each view's actions, undo and redo, and the cards' language."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp.model import limits
from pnp.model.findings import DeckError, UsageError
from pnp.studio import languages
from pnp.studio.changes import Conflict, Moves
from pnp.studio.session import Studio
from pnp.studio.state import finding_json
from pnp.studio.view import Action, Body, Download, View
from pnp.studio.worker import Worker


def action_routes(studio: Studio, worker: Worker, views: Iterable[View]) -> list[Route]:
    async def serve(action: Action, request: Request) -> Response:
        try:
            sent = await _received(request)
            work = partial(_change if action.sort == "change" else _answer, studio, action, sent)
            await worker.call(studio.refresh)
            return _response(await (run_in_threadpool(work) if action.sort == "slow" else worker.call(work)))
        except Conflict as conflict:
            return JSONResponse({"conflict": conflict.names}, 409)
        except DeckError as error:
            findings = [finding_json(each) for each in error.findings]
            return _response({"message": "The deck has errors. Mend them first.", "findings": findings}, 422)
        except UsageError as error:
            return _response({"message": str(error)}, 400)
        except OSError as error:
            return _response({"message": f"{error.filename or 'The file'}: {error.strerror}."}, 400)

    def stepping(step: Callable[[bool], Moves]) -> Action:
        return Action("answer", lambda _, body: studio.write(lambda: step(body.get("force") is True)))

    actions = {f"{view.name}/{name}": action for view in views for name, action in view.actions.items()}
    actions |= {"undo": stepping(studio.history.undo), "redo": stepping(studio.history.redo)}
    actions |= {
        "language": Action("answer", languages.choose),
        "translate": Action("answer", languages.translate),
    }
    return [Route(f"/api/{path}", partial(serve, each), methods=["POST"]) for path, each in actions.items()]


def _answer(studio: Studio, action: Action, body: Body) -> Any:
    return action.handler(studio, body)


def _change(studio: Studio, action: Action, body: Body) -> dict[str, Any]:
    seen, force = body.pop("seen", None), body.pop("force", False) is True
    if not isinstance(seen, dict):
        raise UsageError("A change must say which versions of the files it was made on.")
    change = action.handler(studio, body)
    return studio.write(lambda: studio.history.apply(change, None if force else seen)) | {
        "answer": change.answer
    }


async def _received(request: Request) -> Body:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limits.UPLOAD_BYTES:
            raise UsageError(f"That is more than {limits.UPLOAD_BYTES:,} bytes at once. Drop fewer files.")
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise UsageError("The request is not a JSON object.")
    return body


def _response(answer: object, status: int = 200) -> Response:
    if isinstance(answer, Download):
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(answer.name, safe='')}"}
        return Response(answer.data, status, headers, "application/octet-stream")
    return Response(json.dumps(answer), status, media_type="application/json")
