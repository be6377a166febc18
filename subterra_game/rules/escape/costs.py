"""What each move costs, and which ability it takes."""

from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Ability, Role

#: The moves that only one caver can make.
NEEDS_ABILITY = {
    Action.DIVE: Ability.DIVE,
    Action.SURFACE: Ability.DIVE,
    Action.REDRAW: Ability.HUNCH,
    Action.PLACE_SPARE: Ability.INTUITION,
    Action.DEMOLISH: Ability.DEMOLISH,
    Action.SPRINT: Ability.SPRINT,
    Action.REPEL: Ability.REPEL,
    Action.DIRECT: Ability.DIRECT,
}

_USUAL: dict[Action, int] = {
    **dict.fromkeys(Action, 0),
    **dict.fromkeys([Action.REVEAL, Action.WALK, Action.EXPLORE], 1),
    **dict.fromkeys([Action.RUN, Action.HEAL, Action.SWIM, Action.SQUEEZE], 2),
    **dict.fromkeys([Action.DIG, Action.ROPE, Action.HIDE], 2),
    **{Action.CRAWL: 1, Action.DRAG: 1, Action.CHARGE: 1, Action.STRIKE: 1},
    **{action: ability.points for action, ability in NEEDS_ABILITY.items() if action is not Action.SURFACE},
}
_CHEAPER_WITH = {Ability.EXCAVATE: Action.DIG, Ability.ANCHOR: Action.ROPE, Ability.BANDAGE: Action.HEAL}

#: The least AP that each action costs each caver.
COSTS = {
    role: _USUAL | {_CHEAPER_WITH[skill]: skill.points for skill in role.abilities if skill in _CHEAPER_WITH}
    for role in Role
}
_HEALING_ONESELF = _USUAL[Action.HEAL]


def cost(role: Role, move: Move) -> int:
    # Bandage is for others.
    return _HEALING_ONESELF if move.caver is role and move.action is Action.HEAL else COSTS[role][move.action]


def can_ever(role: Role, action: Action) -> bool:
    """Whether the action belongs on that caver's list at all, as far as abilities go."""
    return action not in NEEDS_ABILITY or NEEDS_ABILITY[action] in role.abilities
