"""Which pad belongs to which seat."""

from collections.abc import Mapping

from subterra_game.engine.input.intents import Device, DeviceKind


class PadSeats:
    def __init__(self) -> None:
        #: Pad numbers by seat. A pad keeps its seat while it is unplugged.
        self.pads: dict[int, int] = {}
        self.plugged_in: set[int] = set()
        #: The seats that phones play, and those of them whose phone is awake.
        self.on_phones: frozenset[int] = frozenset()
        self._awake: frozenset[int] = frozenset()

    def follow_phones(self, awake: Mapping[int, bool]) -> None:
        """By seat. A pad loses a seat that a phone is given, as at a party."""
        self.on_phones, self._awake = frozenset(awake), frozenset(filter(awake.get, awake))
        self.pads = {seat: pad for seat, pad in self.pads.items() if seat not in awake}

    def seat_of(self, device: Device) -> int | None:
        if device.kind is not DeviceKind.PAD:
            return None
        return next((seat for seat, pad in self.pads.items() if pad == device.number), None)

    def may_act(self, seat: int, device: Device) -> bool:
        """No pad plays for a phone that is awake, nor another seat's pad for a seat with a device."""
        if device.kind is DeviceKind.PAD and seat in self._awake:
            return False
        return not self.has_device(seat) or self.seat_of(device) in (seat, None)

    @property
    def with_pads(self) -> set[int]:
        """The seats whose pad is plugged in."""
        return {seat for seat, pad in self.pads.items() if pad in self.plugged_in}

    def has_device(self, seat: int) -> bool:
        return seat in self.on_phones or seat in self.with_pads
