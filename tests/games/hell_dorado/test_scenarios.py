import re
from importlib.resources import files

import arbitre


def finished(scenario, seed, red, blue):
    game = arbitre.new_game(scenario, seed=seed)
    bots = {"red": arbitre.bot(red, seed), "blue": arbitre.bot(blue, seed)}
    while game.result is None:
        game.play(bots[game.pending.seat].choose(game))
    return game


def test_the_standard_scenario_brings_up_every_action_state_and_power():
    games = [finished("hell-dorado/standard", seed, "tactician", "random") for seed in range(6)]
    games += [finished("hell-dorado/standard", seed, "random", "tactician") for seed in range(6)]
    log = [entry for game in games for entry in game.view()["log"]]

    def seen(key, argument):
        return {entry["args"][argument] for entry in log if entry["key"] == key}

    verbs = {action.partition("-")[0] for action in seen("acts", "action")}
    assert len(verbs) == 11
    assert seen("state-given", "state") == {"stunned", "immobilised", "burning", "regenerating"}
    assert seen("power-used", "ability") == {"forward", "stitch", "cordial", "smoke", "call", "kindle"}
    assert {"vae-soli", "vae-victis", "passes", "summoned", "objective-scored"} <= {e["key"] for e in log}


def test_the_tactician_beats_random_play_with_either_company():
    as_red = [finished("hell-dorado/intro", seed, "tactician", "random").result.winner for seed in range(10)]
    as_blue = [finished("hell-dorado/intro", seed, "random", "tactician").result.winner for seed in range(10)]
    assert as_red.count("red") + as_blue.count("blue") >= 17


def test_the_abilities_in_the_manual_load(skirmish):
    manual = (files("arbitre.games.hell_dorado") / "text" / "manual.en.md").read_text(encoding="utf-8")
    abilities = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1].strip()
    game = skirmish(r1=f"5,5 {abilities}", b1="25,25")
    assert len(game.view()["pieces"]["r1"]["abilities"]) == 8
