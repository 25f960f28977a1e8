"""What holds of this game's units, whichever kind of file they come from."""

from arbitre.games.ice_and_fire.profile import Profile
from arbitre.kit.lists import ListMapping

_WOUNDS_A_RIDER = 3


class UnitMapping(ListMapping):
    def models(self, profile: Profile) -> int:
        build = profile.build
        wounds = build.ranks * build.per_rank
        in_ranks = {"infantry": wounds, "cavalry": -(-wounds // _WOUNDS_A_RIDER) if build.ranks > 1 else 1}
        return in_ranks.get(profile.kind, 1)

    def needless(self, profile: Profile) -> tuple[str, ...]:
        figures = ("speed", "defence", "morale", "hit", "attacks", "ranks", "per_rank", "tray")
        return figures if profile.kind == "non-combat" else ()
