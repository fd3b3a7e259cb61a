"""The address that goes into QR codes: one that phones in the hall can reach."""

import re
import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import psutil
from msgspec import Struct

from referee.desk.host import Address
from referee.errors import Malformed

_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|docker|br-|veth|virbr|vmnet|vbox|lxc|cni|awdl|llw|bridge\d)"
    r"|vpn|tailscale|wireguard|zerotier|nordlynx|virtualbox|vmware|vethernet|hyper-v",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|wi-?fi|en0$|ap\d)", re.IGNORECASE)
# A laptop's own hotspot on Windows and Linux. It is only ever switched on for others to join.
_HOTSPOTS = ("192.168.137.1", "10.42.0.1")
# macOS makes such a bridge for its hotspot and for each virtual machine.
_MAC_HOTSPOT = re.compile(r"bridge\d+ 192\.168\.2\.1")
# Windows calls this adapter "Ethernet 2" or the like.
_VIRTUALBOX = "192.168.56.1"
_ORIGIN = re.compile(
    r"(?P<scheme>https?)://(?P<host>[\w.-]+|\[[\da-f:.]+\])(:(?P<port>[0-9]{1,5}))?"
    r"(?P<path>(?a:/[\w~-][\w.~-]*)*)/?",
    re.IGNORECASE,
)
EVERYWHERE = ("", "0.0.0.0", "::")


def on_this_machine() -> list[Address]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return best_first(
        [
            Address(entry.address, name)
            for name, entries in psutil.net_if_addrs().items()
            for entry in entries
            if name in up and entry.family == socket.AF_INET
        ]
    )


def best_first(found: list[Address]) -> list[Address]:
    """The default route is no guide: a hall has no internet, and a VPN would claim it."""

    def drawbacks(option: Address) -> tuple[bool, ...]:
        ip = IPv4Address(option.address)
        mac_hotspot = bool(_MAC_HOTSPOT.fullmatch(f"{option.interface} {ip}"))
        virtual = bool(_VIRTUAL.search(option.interface)) or option.address == _VIRTUALBOX
        return (
            ip.is_loopback,
            virtual and not mac_hotspot,
            not (mac_hotspot or option.address in _HOTSPOTS),
            ip.is_link_local,
            not ip.is_private,
            not _WIRELESS.search(option.interface),
        )

    return sorted(found, key=drawbacks)


class Endpoint(Struct, frozen=True):
    host: str
    port: int
    public_url: str | None
    # Of an event within its host.
    path: str = ""

    @property
    def origin(self) -> str | None:
        return self.public_url.removesuffix(self.public_path) if self.public_url else None

    @property
    def public_path(self) -> str:
        return urlsplit(self.public_url or "").path

    def options(self) -> list[Address]:
        """The addresses to pick from. There are none if the command line has set one."""
        return [] if self.public_url or self.host not in EVERYWHERE else on_this_machine()

    def url(self, picked: str) -> str:
        if self.public_url:
            return self.public_url + self.path
        offered = [option.address for option in self.options()] or [self.host]
        host = picked if picked in offered else offered[0]
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{self.port}{self.path}"


def checked_public_url(url: str) -> str:
    """With its origin as a browser would send it, and no slash at its end."""
    found = _ORIGIN.fullmatch(url)
    if not found or int(found["port"] or 0) > 65535:
        raise Malformed("serve.public_url", url=url)
    scheme, host = found["scheme"].lower(), found["host"].lower()
    usual = found["port"] in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}" + ("" if usual else f":{found['port']}") + found["path"]
