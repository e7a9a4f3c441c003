"""Which requests reach the page's server at all, and by which link. What a link may do is in api/rights.py."""

import ipaddress
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from pawboard.api.rights import PLAY
from pawboard.web.links import Link, Links


class Gate(NamedTuple):
    """With no `links` the page stays on this computer. `public` is its address behind a proxy or a tunnel."""

    links: Links | None = None
    public: URL | None = None

    def link(self, request: web.Request) -> Link | None:
        """A proxy can make any request look local, so where there are links, only a secret counts."""
        return self.links.with_secret(request.match_info.get("secret", "")) if self.links else Link(PLAY, "")

    def names_us(self, request: web.Request) -> bool:
        """In both Host and Origin. Another name could be an outsider's, pointed at this computer; an address cannot."""
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        name = (host if host.endswith("]") or ":" not in host else host.rpartition(":")[0]).strip("[]").lower()
        if self.public and name == self.public.raw_host:
            return origin in (None, str(self.public.origin()))
        try:
            is_ours = name == "localhost" or ipaddress.ip_address(name).is_loopback or bool(self.links)
        except ValueError:
            return False
        return is_ours and origin in (None, f"http://{host}", self.public and str(self.public.origin()))
