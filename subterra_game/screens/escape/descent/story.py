"""The search for Ida, and for the village's water."""

from typing import NamedTuple

from subterra_game.engine.text.words import later


class Chapter(NamedTuple):
    #: Told on the mountain.
    before: str
    #: What Ida left for those who win.
    message: str


STRATA = later("The Old Workings"), later("The River's Bed"), later("The Hollow")

CHAPTERS = {
    "first-light": Chapter(
        later(
            "The village spring has run dry. Old Ida went into the mountain to find out why, "
            "and her rope still hangs here."
        ),
        later("If you can read this, you have found my rope. Follow it down."),
    ),
    "two-camps": Chapter(
        later("Her rope divides, so the team does too."),
        later("Both shafts meet. The old miners left their stores just below."),
    ),
    "old-depot": Chapter(
        later("The miners left in a hurry, and took nothing with them."),
        later("Take what you can carry. Two ways go on, and I liked neither."),
    ),
    "long-way-down": Chapter(
        later("The spring's old bed drops into the dark, as dry as a bone."),
        later("I can hear water below. It is running the wrong way."),
    ),
    "bad-air": Chapter(
        later("The miners' road is level and easy, if you need not breathe."),
        later("The air comes in puffs. Something down there is breathing."),
    ),
    "drowned-gallery": Chapter(
        later("Here is the missing river, backing up into the mountain."),
        later("A river backs up only if something blocks it."),
    ),
    "falling-roof": Chapter(
        later("The miners walled off their last gallery. Nobody wrote down why."),
        later("That wall was not built to keep us out."),
    ),
    "low-road": Chapter(
        later("Both ways end at one low passage, and the roof has already struck."),
        later("I did this part on my knees. There is no shame in it."),
    ),
    "broken-ground": Chapter(
        later("The shaking comes from below, as steady as a drum."),
        later("Six beats an hour. A mountain should not have a pulse."),
    ),
    "left-behind": Chapter(
        later("Three friends went ahead to look for Ida. Their lamps have stopped moving."),
        later("Count heads. Then count them again."),
    ),
    "deep-dark": Chapter(
        later("Her rope ends here. Beyond it lies a cave with no edges."),
        later("Out of rope, but not out of chalk. Keep going."),
    ),
    "nest": Chapter(
        later("So this is where they come from."),
        later("They build with river mud. Nests, hundreds of them."),
    ),
    "quick-shadows": Chapter(
        later("Something small is keeping pace with your lamps."),
        later("The little ones bite. I have left you the miners' powder."),
    ),
    "short-fuse": Chapter(
        later("Their nests have dammed the river. The powder is still dry."),
        later("That was the small dam. The big one is under your feet."),
    ),
    "heart": Chapter(
        later("Everything that lives in the mountain is here, asleep on the spring."),
        later("The spring is running! I came up with the water, and the kettle is on. What kept you?"),
    ),
}
