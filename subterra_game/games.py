"""The only list of games. The command line passes it to whatever needs it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from subterra_game.table.game import Dealer, Game, Games, Simulation

if TYPE_CHECKING:
    from subterra_game.bots.choice import Chooser
    from subterra_game.files.codec import Codec
    from subterra_game.files.honours import Judge
    from subterra_game.files.levels.level import LevelReader
    from subterra_game.rules.contract import AnyRules
    from subterra_game.screens.context import ScreensFactory
    from subterra_game.table.flow import AnyFlow


class Escape(Game["ScreensFactory"]):
    name = "escape"
    cooperative = True

    @property
    def rules(self) -> AnyRules:
        from subterra_game.rules.escape.rulebook import ESCAPE

        return ESCAPE

    @property
    def codec(self) -> Codec:
        from subterra_game.files.escape.record import CODEC

        return CODEC

    @property
    def judge(self) -> Judge:
        from subterra_game.files.escape import judge

        return judge

    @property
    def levels(self) -> LevelReader:
        from subterra_game.files.escape import level

        return level

    @property
    def choose(self) -> Chooser:
        from subterra_game.bots.escape import choose

        return choose

    @property
    def flow(self) -> type[AnyFlow]:
        from subterra_game.table.escape.flow import EscapeFlow

        return EscapeFlow

    @property
    def dealer(self) -> Dealer:
        from subterra_game.table.escape import dealer

        return dealer

    @property
    def simulation(self) -> Simulation:
        from subterra_game.table.escape import simulation

        return simulation

    @property
    def screens(self) -> ScreensFactory:
        from subterra_game.screens.escape.game_screens import EscapeScreens

        return EscapeScreens


class Tunnels(Game["ScreensFactory"]):
    name = "tunnels"
    cooperative = False

    @property
    def rules(self) -> AnyRules:
        from subterra_game.rules.tunnels.game import TUNNELS

        return TUNNELS

    @property
    def codec(self) -> Codec:
        from subterra_game.files.tunnels.record import CODEC

        return CODEC

    @property
    def judge(self) -> Judge:
        from subterra_game.files.tunnels import judge

        return judge

    @property
    def levels(self) -> LevelReader:
        from subterra_game.files.tunnels import level

        return level

    @property
    def choose(self) -> Chooser:
        from subterra_game.bots.tunnels import choose

        return choose

    @property
    def flow(self) -> type[AnyFlow]:
        from subterra_game.table.tunnels.flow import TunnelsFlow

        return TunnelsFlow

    @property
    def dealer(self) -> Dealer:
        from subterra_game.table.tunnels import dealer

        return dealer

    @property
    def simulation(self) -> Simulation:
        from subterra_game.table.tunnels import simulation

        return simulation

    @property
    def screens(self) -> ScreensFactory:
        from subterra_game.screens.tunnels.game_screens import TunnelsScreens

        return TunnelsScreens


GAMES: Games = {game.name: game for game in (Escape(), Tunnels())}
