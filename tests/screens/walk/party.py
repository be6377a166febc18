from subterra_game.files.party import Call
from subterra_game.rules.escape.moves import END
from subterra_game.rules.grades import Medal
from subterra_game.screens.navigation import Navigation
from tests.phones.handset import LOOPBACK
from tests.screens.party.evening import hold, party_of
from tests.screens.tables import WIDE_NAME

_TEAMS = WIDE_NAME, "The Bats", "سارا", "{0} 100% 🦇", "Çağrı", "Six", "Seven", "Eight"
_NAMES = [WIDE_NAME, "سارا", "{0} 100% 🦇", *(f"Çağrı {number}" for number in range(27))]


def _party(*keys, teams=8, medals=(Medal.SILVER, Medal.GOLD), phones=False):
    def show(game):
        hold(game, party_of(_NAMES[: 4 * teams], _TEAMS[:teams]), *medals)
        if phones:
            game.context.phones.open(LOOPBACK)
        game.go(Navigation.party)
        game.click(*keys)

    return show


def _nobody(*keys):
    def show(game):
        game.go(Navigation.party)
        game.click(*keys)

    return show


def _ceremony(teams, seconds):
    def show(game):
        _party("ceremony", teams=teams, medals=[*Medal, *Medal][:teams])(game)
        game.wait(seconds)
        if game.scene.saving:
            game.scene.saving.result()
            game.frame()

    return show


def _underground(game):
    game.context.change_settings(tips=False, animation_speed="instant")
    _party("start")(game)
    slot = game.scene.table.record.slot
    calls = tuple(Call(person=key, game=slot, medal=medal) for key, medal in enumerate(Medal))
    game.context.change_settings(party=game.app.settings.party.model_copy(update={"calls": calls}))
    for _ in range(8):  # Past the calls' closing.
        game.scene.flow.submit(game.scene.table.decider, END)
    game.app.ui.forget()
    game.wait(1)


SCENES = {
    "nobody yet": _nobody(),
    "options": _nobody("options"),
    "board": _party(phones=True),
    "all have played": _party(teams=2),
    "guests": _party("guests", phones=True),
    "a guest": _party("guests", "guest-0-0"),
    "clearing": _party("options", "clear"),
    "underground": _underground,
    "ceremony begins": _ceremony(2, 3.5),
    "ceremony of two teams": _ceremony(2, 20),
    "ceremony of eight teams": _ceremony(8, 50),
}
