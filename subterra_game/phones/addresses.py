"""Where to listen. Nothing here connects anywhere."""

import os
from ipaddress import IPv4Address
from typing import NamedTuple

#: The same from run to run, since a phone's browser keeps its secret by address and port.
USUAL_PORT = 8737
#: In the environment: ADDRESS[:PORT], to use in place of the machine's own addresses.
VARIABLE = "SUBTERRA_PHONES"
#: How the names of adapters begin that seldom lead to the room.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale", "zt")
_VIRTUAL_WORDS = ("virtual", "vpn")


class Endpoint(NamedTuple):
    """What is None is left to the game."""

    address: str | None = None
    port: int | None = None


def parse_endpoint(text: str) -> Endpoint:
    """Reads ADDRESS[:PORT], where either may be left out. Raises ValueError."""
    address, _, port = text.strip().lower().replace("localhost", "127.0.0.1").partition(":")
    try:
        chosen = IPv4Address(address or 0)
    except ValueError:
        raise ValueError(f"write an address like 192.168.1.20:{USUAL_PORT}, not {text!r}") from None
    if port and not (port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
        raise ValueError(f"a port is a number up to 65535, not {port!r}")
    return Endpoint(None if chosen.is_unspecified else str(chosen), int(port) if port else None)


def endpoints() -> list[Endpoint]:
    """Those that a phone might reach, the likeliest first. Raises ValueError if VARIABLE is malformed."""
    import ifaddr

    fixed = parse_endpoint(os.environ.get(VARIABLE, ""))
    if fixed.address:
        return [fixed]
    found = sorted(
        (_is_virtual(adapter.nice_name), not ip.ip.startswith("192.168."), not address.is_private, address)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    )
    return [Endpoint(str(address), fixed.port) for *_, address in found]


def _is_virtual(adapter: str) -> bool:
    name = adapter.lower()
    return name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
