"""Messages to and from the host, each after its size."""

from __future__ import annotations

import os
import struct

_SIZE = struct.Struct("=Q")


class HostGone(BaseException):
    """No Exception, so that it passes through a plugin's handlers."""


class Channel:
    def __init__(self, descriptor: int) -> None:
        os.set_inheritable(descriptor, False)
        self._incoming = open(descriptor, "rb", closefd=False)
        self._outgoing = open(descriptor, "wb", closefd=False)

    def send(self, message: bytes) -> None:
        self._outgoing.write(_SIZE.pack(len(message)))
        self._outgoing.write(message)
        self._outgoing.flush()

    def receive(self) -> bytes:
        (size,) = _SIZE.unpack(self._read(_SIZE.size))
        return self._read(size)

    def _read(self, size: int) -> bytes:
        data = self._incoming.read(size)
        if len(data) < size:
            raise HostGone
        return data
