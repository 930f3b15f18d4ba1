"""Compresses only long messages. Doing so for short ones took a quarter of a busy room's time."""

from typing import Any

import simple_websocket.ws
from wsproto.extensions import PerMessageDeflate
from wsproto.frame_protocol import Opcode, RsvBits

SHORTEST_COMPRESSED = 2500  # bytes: about two packets


class _LongMessageDeflate(PerMessageDeflate):
    def frame_outbound(
        self, proto: Any, opcode: Opcode, rsv: RsvBits, data: bytes, fin: bool
    ) -> tuple[RsvBits, bytes]:
        if opcode is Opcode.TEXT and fin and len(data) < SHORTEST_COMPRESSED:
            return rsv, data
        return super().frame_outbound(proto, opcode, rsv, data, fin)


def compress_only_long_messages() -> None:
    """simple-websocket has no setting for its extensions."""
    simple_websocket.ws.PerMessageDeflate = _LongMessageDeflate
