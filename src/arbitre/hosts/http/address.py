"""Where the server listens, and the address that it writes in links."""

import errno
import ipaddress
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import psutil

from arbitre.app.ports import Visibility
from arbitre.hosts.http.errors import CannotServe

_USUAL_PORTS = {"http": 80, "https": 443}
_CAUSES = {errno.EADDRINUSE: "port-in-use", errno.EACCES: "port-forbidden"}
# Adapters that lead to containers, virtual machines or a VPN, and not to the phone on the same Wi-Fi.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "vmware", "tun", "utun", "wg")


class Address:
    def __init__(self, host: str, port: int, public_url: str | None = None) -> None:
        ip = _ip(host)
        named = (lan_address() or "127.0.0.1") if ip and ip.is_unspecified else host
        self.local_url = _url("http", "127.0.0.1" if ip and ip.is_unspecified else host, port)
        self.origin, path = _split(public_url) if public_url else (_url("http", named, port), "")
        self.url = self.origin + path
        """How others reach the server."""
        self.reach: Visibility = "public" if public_url else "computer" if _is_loopback(named) else "network"
        machine = socket.gethostname().lower()
        self._names = {"localhost", host.lower(), machine, f"{machine}.local", urlsplit(self.url).hostname}

    def game_url(self, id: str) -> str:
        return f"{self.url}/game/{id}"

    def answers_to(self, host_header: str) -> bool:
        """Another site can point its own name at this computer, but cannot borrow ours, or a number."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        return name.removesuffix(".") in self._names or _ip(name) is not None


def _split(public_url: str) -> tuple[str, str]:
    """Its origin as a browser writes it, and its path. One with no scheme is taken for a tunnel's."""
    written = public_url.strip()
    with suppress(ValueError):
        url = urlsplit(written if "://" in written else f"https://{written}")
        bare = not (url.query or url.fragment or url.username or " " in written)
        if url.scheme in _USUAL_PORTS and url.hostname and bare:
            return _url(url.scheme, url.hostname.encode("idna").decode(), url.port), url.path.rstrip("/")
    raise CannotServe("bad-public-url", url=public_url)


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = family == socket.AF_INET6 and place[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(place, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        key = _CAUSES.get(getattr(error, "errno", None) or 0, "bad-host")
        raise CannotServe(key, host=host, port=str(port)) from None
    # Connections inherit this. Without it, an answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_address() -> str | None:
    """This computer's address on its local network. Nothing is sent to find it."""
    up = {name for name, adapter in psutil.net_if_stats().items() if adapter.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
        if not ((ip := ipaddress.ip_address(address.address)).is_loopback or ip.is_link_local)
    ]
    return min(found, key=lambda candidate: candidate[:2])[2] if found else None


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    return ip.is_loopback if (ip := _ip(host)) else host.lower() == "localhost"


def _url(scheme: str, host: str, port: int | None) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" if port in (None, _USUAL_PORTS[scheme]) else f"{scheme}://{host}:{port}"
