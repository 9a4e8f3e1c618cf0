"""The app, and the routes that serve its pages."""

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response

from revoke.errors import InputError


def create_app() -> FastAPI:
    app = FastAPI(docs_url=None, redoc_url=None)

    @app.exception_handler(InputError)
    def refuse(_: Request, error: InputError) -> Response:
        return JSONResponse({"status": "error", "message": str(error)}, 422)

    @app.get("/", include_in_schema=False)
    def interview() -> Response:
        from revoke.interview.page import served_page

        return HTMLResponse(served_page())

    @app.get("/interview/graph/{mode}", include_in_schema=False)
    def graph(mode: str) -> Response:
        from revoke.interview.graph import graph_json

        return Response(graph_json(mode), media_type="application/json")

    return app
