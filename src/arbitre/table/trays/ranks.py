"""How a formation is drawn up. Companies are numbered from 0, rank by rank from the front left."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct


class Ranks(Struct, frozen=True):
    """How a formation's companies stand. They are numbered from 0, rank by rank from the front left."""

    models: int
    full: int
    """The models of a whole company. Only the rearmost may have fewer."""
    files: int
    ranks: int
    """Its tray's depth, in companies. During the fights, losses may leave some of the tray empty."""

    @staticmethod
    @lru_cache(maxsize=4096)
    def drawn_up(models: int, full: int, frontage: int, places: int = 0) -> "Ranks":
        """On a tray with so many places, or else on one just large enough."""
        places = places or -(-models // full) or 1
        files = min(frontage, places)
        return Ranks(models, full, files, -(-places // files))

    @property
    def companies(self) -> int:
        """How many have any model left."""
        return min(-(-self.models // self.full), self.files * self.ranks)

    def models_in(self, companies: Iterable[int]) -> int:
        """The models of some of its companies."""
        return sum([min(self.full, self.models - company * self.full) for company in companies])

    def split(self, models: int) -> list[int]:
        """The strengths of the companies that hold so many of its models."""
        whole, rest = divmod(models, self.full)
        return [self.full] * whole + [rest] * bool(rest)

    def lanes(self, side: str) -> list[list[int]]:
        """The files that end on its front or rear, from the left, or the ranks that end on a flank.

        Each lists its companies from that side inwards.
        """
        count, files = self.companies, self.files
        if side in ("front", "rear"):
            lanes = [list(range(file, count, files)) for file in range(files)]
        else:
            lanes = [list(range(rank * files, min(count, (rank + 1) * files))) for rank in range(self.ranks)]
        return [lane[::-1] for lane in lanes] if side in ("rear", "right") else lanes

    def edge(self, arc: str) -> list[int]:
        """The companies that may stand along its front, its rear or a flank."""
        side = "right" if arc == "flank" else arc
        return [lane[0] for lane in self.lanes(side) if lane]
