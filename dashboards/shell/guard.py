"""Keeps other websites away from the dashboard, and the dashboard away from other websites."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOCAL_NAMES = ("127.0.0.1", "localhost")


class LocalOnly:
    """Refuses a foreign Host or Origin, and tells the browser to fetch nothing from elsewhere.

    It must come before Streamlit, which answers a foreign Origin by asking the internet for this machine's address.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        name, _, port = host.lower().partition(":")
        local = name in LOCAL_NAMES and (not port or port.isdigit())
        if not local or any(origin != f"http://{host}" for origin in headers.getlist("origin")):
            refusal = PlainTextResponse("Railbird answers only its own pages, at 127.0.0.1 or localhost.", 403)
            return await (refusal if scope["type"] == "http" else WebSocketClose(1008))(scope, receive, send)

        async def with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                sources = f"'self' ws://{host} 'unsafe-inline' 'unsafe-eval' blob: data:"
                policy = f"default-src {sources}; frame-ancestors 'self'"
                MutableHeaders(scope=message)["Content-Security-Policy"] = policy
            await send(message)

        return await self.app(scope, receive, with_policy)
