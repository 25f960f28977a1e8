"""What this game refuses in a profile or a scenario."""

from collections.abc import Mapping

from arbitre.games.war_of_the_ring.profile import GAP, Options, Profile
from arbitre.games.war_of_the_ring.rules.effects import abilities
from arbitre.games.war_of_the_ring.rules.heroics.magic import is_wizard
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Force, Ruleset, Scenario, Unsound, check_layout


def check_profile(profile: Profile) -> None:
    if profile.frontage > profile.companies:
        raise Unsound(("frontage",), "frontage-too-wide", companies=profile.companies)
    for field in ("companies", "models") if profile.kind in ("monster", "hero") else ():
        if getattr(profile, field) > 1:
            raise Unsound((field,), "one-model", kind=profile.kind)
    for field in ("grants", "leader") if profile.kind != "hero" else ():
        if getattr(profile, field):
            raise Unsound((field,), "heroes-only", field=field)
    if not is_wizard(profile) and any(
        power.use == "spell" and not power.rule for power in abilities(profile)
    ):
        raise Unsound(("spells",) if profile.spells else ("abilities",), "spells-need-mastery")
    _check_weapons(profile)
    for index, ability in enumerate(profile.abilities):
        if any("surcharge" in it.do and it.who and it.target != "subject" for it in ability.roots):
            raise Unsound(
                ("abilities", index), "ability-needs", field="surcharge", needs='target = "subject"'
            )
        if ability.domain and not ability.use:
            raise Unsound(("abilities", index, "domain"), "ability-needs", field="domain", needs="use")


def _check_weapons(profile: Profile) -> None:
    places = [("ranged",)] * bool(profile.ranged) + [
        ("weapons", index) for index in range(len(profile.weapons))
    ]
    ids = [weapon.id.casefold() for weapon in profile.ranged_weapons]
    for rank, (place, weapon) in enumerate(zip(places, profile.ranged_weapons, strict=True)):
        if ids[rank] in ids[:rank]:
            raise Unsound(place, "weapon-needs-id", id=weapon.id)
        if weapon.least and weapon.least >= weapon.range:
            raise Unsound((*place, "least"), "least-beyond-range", range=weapon.range)
        if weapon.thrown and (weapon.slow or weapon.artillery):
            second = "slow" if weapon.slow else "artillery"
            raise Unsound((*place, second), "ability-contradiction", first="thrown", second=second)


def check_scenario(
    ruleset: Ruleset[Battle, Formation, Profile], scenario: Scenario[Force[Profile], Options]
) -> None:
    scenario.check_nothing_summoned()
    entries = {entry.id: entry for _, entry in scenario.entries()}
    for place, entry in scenario.entries():
        if entry.host is None:
            continue
        host = entries[entry.host]
        if entry.profile.kind != "hero" or host.profile.kind not in ("infantry", "cavalry"):
            raise Unsound((*place, "in"), "hero-in-formation")
        if entry.arrives != host.arrives:
            raise Unsound((*place, "in"), "arrives-together", round=host.arrives)
    check_layout(ruleset, scenario, GAP)


def most_dice(profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
    # One for the charge and one for the higher Fight, or two for a good shot.
    earned = 2 + options.unstoppable + max(options.cavalry_charge, options.pikes) + bonus["dice"]
    return profile.companies * max(max(profile.attacks, 1) * profile.models + earned, options.least_attacks)
