"""Which pad belongs to which seat."""

from subterra_game.engine.input.intents import Device, DeviceKind


class PadSeats:
    def __init__(self) -> None:
        #: Pad numbers by seat. A pad keeps its seat while it is unplugged.
        self.pads: dict[int, int] = {}
        self.plugged_in: set[int] = set()
        #: The seats that phones play.
        self.on_phones: frozenset[int] = frozenset()

    def seat_of(self, device: Device) -> int | None:
        if device.kind is not DeviceKind.PAD:
            return None
        return next((seat for seat, pad in self.pads.items() if pad == device.number), None)

    def may_act(self, seat: int, device: Device) -> bool:
        """Anything may play a seat, but for another seat's pad while this one has a pad or a phone."""
        return not self.has_device(seat) or self.seat_of(device) in (seat, None)

    @property
    def with_pads(self) -> set[int]:
        """The seats whose pad is plugged in."""
        return {seat for seat, pad in self.pads.items() if pad in self.plugged_in}

    def has_device(self, seat: int) -> bool:
        return seat in self.on_phones or seat in self.with_pads
