"""The headers that every response carries."""

from flask import Flask, Response, request

_ALWAYS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # an address may name a room
}
# Any site may frame an embedded puzzle, which can neither call a server nor leave its frame.
# Its forms only close dialogs.
_EMBED_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "connect-src 'none'; worker-src 'none'; sandbox allow-scripts allow-same-origin allow-forms"
)
# These mean nothing on a script, and a page loads dozens.
_EXCEPT_ON_SCRIPTS = {
    "X-Frame-Options": "DENY",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}
# Over plain HTTP a browser ignores the first, and complains of the second.
_OVER_TLS = {
    "Strict-Transport-Security": "max-age=31536000",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def add_headers(app: Flask) -> None:
    """Put the headers on pages, files and errors alike."""
    app.after_request(_with_headers)


def _with_headers(response: Response) -> Response:
    response.headers.update(_ALWAYS | _OVER_TLS if request.is_secure else _ALWAYS)
    if response.mimetype != "text/javascript":
        response.headers.update(_EXCEPT_ON_SCRIPTS)
    if request.endpoint == "embed":
        response.headers["Content-Security-Policy"] = _EMBED_POLICY
        del response.headers["X-Frame-Options"]
    # A page names its release's files, so a stale one would ask for files that have gone.
    response.headers.setdefault("Cache-Control", "no-cache")
    return response
