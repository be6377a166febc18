import ifaddr
import pytest

from subterra_game.phones.addresses import VARIABLE, Endpoint, endpoints, parse_endpoint


@pytest.mark.parametrize(
    ("text", "endpoint"),
    [
        ("", (None, None)),
        ("0.0.0.0", (None, None)),
        (":9000", (None, 9000)),
        (" LocalHost:0 ", ("127.0.0.1", 0)),
        ("192.168.1.20", ("192.168.1.20", None)),
    ],
)
def test_either_part_may_be_left_out(text, endpoint):
    assert parse_endpoint(text) == endpoint


@pytest.mark.parametrize(
    "text", ["game.json", "1.2.3", "::1", "127.0.0.1:65536", "127.0.0.1:-1", "127.0.0.1:x"]
)
def test_anything_else_is_refused_with_advice(text):
    with pytest.raises(ValueError, match=r"write an address like|a port is a number"):
        parse_endpoint(text)


def test_the_homes_network_comes_first_and_the_unreachable_never(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7", "eth1": "169.254.3.3"}
    found |= {"wlan0": "192.168.1.20", "VirtualBox Host-Only": "192.168.56.1", "wlan1": ("fe80::1", 0, 0)}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delenv(VARIABLE)
    assert [it.address for it in endpoints()] == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
    monkeypatch.setenv(VARIABLE, "127.0.0.1:9000")
    assert endpoints() == [Endpoint("127.0.0.1", 9000)]
