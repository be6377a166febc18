"""What the cavers say. No line is said twice in a game: when they have run out, they keep quiet."""

from enum import Enum, auto

from subterra_game.engine.text.words import later, tr
from subterra_game.rules.chance import Stream
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.names import role_name


class Occasion(Enum):
    LANDED = auto()
    NIGHTMARE = auto()
    HUNTED = auto()
    HURT = auto()
    RESCUED = auto()
    DAYLIGHT = auto()
    SPARED = auto()
    DIMMING = auto()
    DEN = auto()


_OWN: dict[Occasion, dict[Role, str]] = {
    Occasion.LANDED: {
        Role.DIVER: later("Deepest dive I ever made dry."),
        Role.SCOUT: later("I meant to find that hole."),
        Role.GEOLOGIST: later("Limestone. I felt every layer."),
        Role.ENGINEER: later("That floor was never up to code."),
        Role.CLIMBER: later("Next time, we use the rope."),
        Role.MEDIC: later("Wiggle your toes, everyone."),
        Role.BODYGUARD: later("You all landed on me."),
        Role.LEADER: later("Lamps on. Count off."),
    },
    Occasion.NIGHTMARE: {
        Role.DIVER: later("I preferred the sharks."),
        Role.SCOUT: later("Those tracks were fresh after all."),
        Role.GEOLOGIST: later("That is no stalagmite."),
        Role.ENGINEER: later("Nothing should bend that way."),
        Role.CLIMBER: later("It climbs better than I do."),
        Role.MEDIC: later("That is too many ribs."),
        Role.BODYGUARD: later("Get behind me. Now."),
        Role.LEADER: later("Back away. Slowly."),
    },
    Occasion.HUNTED: {
        Role.DIVER: later("Holding my breath. I am good at that."),
        Role.GEOLOGIST: later("Rock does not breathe."),
        Role.ENGINEER: later("That clicking is not my gear."),
        Role.CLIMBER: later("Do not look down. Or back."),
        Role.MEDIC: later("My pulse is not a healthy one."),
        Role.BODYGUARD: later("Come on, then."),
        Role.LEADER: later("It wants me. Use the time."),
    },
    Occasion.HURT: {
        Role.DIVER: later("There goes the wetsuit."),
        Role.SCOUT: later("I did not see that coming."),
        Role.GEOLOGIST: later("Harder than it looks. Noted."),
        Role.ENGINEER: later("Minor structural damage."),
        Role.CLIMBER: later("I have had worse before breakfast."),
        Role.MEDIC: later("And who patches up the medic?"),
        Role.BODYGUARD: later("Better me than you."),
        Role.LEADER: later("I am fine. Keep moving."),
    },
    Occasion.RESCUED: {
        Role.DIVER: later("Air. Lovely air."),
        Role.SCOUT: later("I was only listening to the ground."),
        Role.GEOLOGIST: later("A fine floor. I studied it closely."),
        Role.ENGINEER: later("Off and on again. It always works."),
        Role.CLIMBER: later("Good catch."),
        Role.MEDIC: later("Wrong knot, but thank you."),
        Role.BODYGUARD: later("That is meant to be my job."),
        Role.LEADER: later("I told you to leave me. Thank you."),
    },
    Occasion.DAYLIGHT: {
        Role.DIVER: later("There is the surface!"),
        Role.SCOUT: later("I told you I smelt grass."),
        Role.GEOLOGIST: later("I have seen enough rocks."),
        Role.ENGINEER: later("Just where I calculated. Roughly."),
        Role.CLIMBER: later("Race you to the top!"),
        Role.MEDIC: later("I prescribe sunshine."),
        Role.BODYGUARD: later("You first. I go last."),
        Role.LEADER: later("This way! Nobody gets left."),
    },
    Occasion.DIMMING: {
        Role.DIVER: later("We are on the reserve tank now."),
        Role.SCOUT: later("The shadows are getting closer."),
        Role.GEOLOGIST: later("The cave can wait. We cannot."),
        Role.ENGINEER: later("These batteries are nearly done."),
        Role.CLIMBER: later("I can barely see the next hold."),
        Role.MEDIC: later("Stay where I can see you."),
        Role.BODYGUARD: later("I cannot punch the dark."),
        Role.LEADER: later("Less light, longer strides."),
    },
}
_ANYONES: dict[Occasion, tuple[str, ...]] = {
    Occasion.NIGHTMARE: (
        later("Tell me that is a shadow."),
        later("It was here all along."),
        later("It has seen the lamps."),
    ),
    Occasion.HUNTED: (
        later("Those are not my footsteps."),
        later("Why is it suddenly so cold?"),
    ),
    Occasion.RESCUED: (
        later("You came back for me."),
        later("I dreamt of the sky."),
    ),
    Occasion.SPARED: (
        later("Not yet."),
        later("Stay lit. Please stay lit."),
        later("I can still see my hand."),
        later("One more step."),
        later("Keep talking. I will follow."),
    ),
    Occasion.DEN: (
        later("Something sleeps here."),
        later("The floor is still warm."),
        later("Let us not stay for dinner."),
    ),
}


class Chatter:
    def __init__(self) -> None:
        self._said: set[str] = set()
        self._last_round = 0

    def line(self, role: Role, occasion: Occasion) -> str:
        """The caver's own line, or else one that anyone might say, with their name. It may be empty."""
        own = _OWN.get(occasion, {}).get(role)
        shared = Stream(len(self._said), role).shuffled(_ANYONES.get(occasion, ()))
        line = next((line for line in (own, *shared) if line and line not in self._said), None)
        if line is None:
            return ""
        self._said.add(line)
        return tr("{caver}: “{line}”", caver=role_name(role), line=tr(line))

    def aside(self, role: Role, occasion: Occasion, round_number: int) -> str:
        """The same between staged moments, where there is at most one line in a round."""
        if round_number == self._last_round:
            return ""
        if line := self.line(role, occasion):
            self._last_round = round_number
        return line
