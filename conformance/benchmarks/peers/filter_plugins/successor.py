"""What successor.cpp does, as Ansible's users would write it."""

from typing import Callable


class FilterModule:
    def filters(self) -> dict[str, Callable[[int], int]]:
        return {"successor_00000": lambda number: number + 1}
