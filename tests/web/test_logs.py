import logging

import pytest

from workings.web.logs import RedactingFormatter


@pytest.mark.parametrize(
    ("written", "logged"),
    [
        ("no postgresql://ann:hunter2@db/site", "no postgresql://…@db/site"),
        ("host=db password=hunter2 port=1", "host=db password=… port=1"),
        ("GET /play?room=BCDFGH failed", "GET /play?… failed"),
        ("{'token': 'abcdefghijklmnopqrstuv'}", "{'token': …"),
        (f"KeyError: '{'0f' * 16}'", "KeyError: '…'"),
        ("Invalid request from ip=2001:db8::1: Too large", "Invalid request from ip=…: Too large"),
        ("Is the server running on that host?", "Is the server running on that host?"),
    ],
)
def test_secrets_are_struck_out_of_tracebacks(written, logged):
    failure = ValueError(written)
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, failure, None)})
    assert RedactingFormatter().format(record).endswith(f"Failed\nValueError: {logged}")
