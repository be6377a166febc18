"""What things are worth to the bots, as costs in about the size of an AP.

The numbers were fitted by self-play, all together, so one means little without the others.
"""

# What entering a tile adds to a way through the cave.
STRIDE = 0.87
SPRINTERS_STRIDE = 0.6
SWIM_OR_SQUEEZE = 2.1
ROUGH_GROUND = 1.0
RUBBLE = 2.4
DRY_WATER = 0.79
NIGHTMARE_IN_THE_WAY = 3.0
# What leaving one may add.
ROPE = 3.5
DIVE = 2.7
BLAST = 4.3
#: For each further tile beside an open end's cell, which leaves a new tile fewer ways on.
CROWDING = 0.4
#: An empty cell between the cave and an Exit that a level placed apart from it.
UNREVEALED = 2.0

# Opening the cave.
TILE_TO_GO = 1.6
OPEN_END = 0.21
#: Each caver's way to an open end of their own and to a second one: its weight, and the furthest that counts.
ENDS_AHEAD = ((1.6, 8.1), (0.089, 9.6))
#: With this many tiles to go, open ends matter half as much.
ENDS_HALF_LIFE = 5.1
#: The way on from a tile that is not drawn yet: for those beside it, and for its explorer, to two ends.
PAST_NEW_TILE = 2.1
FROM_NEW_TILE = (0.02, 2.7)
BACK_FROM_NEW_TILE = 0.6
EXPLORING = 0.061
EXPLORING_ONTO_A_SLIDE = 3.2
#: An AP in hand after an Explore, after a Reveal, and after any other action of the steady bot.
AP_AFTER_EXPLORE = 1.8
AP_AFTER_REVEAL = 1.5
AP_IN_HAND = 0.87
#: The Scout spends any Hunches that are left once the deck is this low.
LAST_HUNCHES = 21

# Haste is the tiles to draw each round, over this many for each caver. These are its powers.
USUAL_PACE = 0.75
HASTE_FOR_TILES = 0.52
HASTE_FOR_ENDS = 0.28
HASTE_AGAINST_GATHERING = 0.56
HASTE_AGAINST_CAUTION = 0.015

# Gathering while the Exit is unknown: a step from the meeting place, which counts more as the deck runs out.
STEP_APART = 0.082
STEP_APART_AT_LAST = 0.26
GATHERING_TILES = 13.0
STRAGGLING = 0.017
#: A step more from the team to a tile that may be the Exit.
STEP_TO_LIKELY_EXIT = 1.5
#: The team's AP that a tile takes, the cost of being too late, and how unsure that is in AP.
AP_FOR_A_TILE = 3.6
LATE = 15.0
DOUBT = 3.6
DOUBT_FOR_A_TILE = 0.5

# Going home once the Exit is known.
STEP_FROM_EXIT = 1.0
AP_FOR_A_STEP = 0.67
LATE_FOR_EXIT = 25.0
DOUBT_OF_EXIT = 1.5

# Pairs are for before the Exit is known, and after.
HEALTH = (2.6, 0.59)
KNOCKED_OUT = (33.0, 18.0)
LEFT_BEHIND = (10.0, 33.0)
STEP_TO_RESCUE = (2.5, 0.57)
DETOUR_TO_RESCUE = (0.23, 1.0)
NIGHTMARE = (1.4, 0.42)
WORKER_LOST_FOR_A_TILE = 0.74
STEP_TO_THE_FALLEN = 0.5
LAST_ONE_STANDING = 1.9
HEALTH_WITH_A_MEDIC = 0.56
#: The chance of falling before long, at each health from 1.
FRAILTY = (0.16, 0.018, 0.022, 0.015, 0.011)
#: With fewer AP than this between a caver and daylight, health matters less.
HEALTH_HORIZON = 10.0

# Shares of a danger.
HAZARD_CARD = 0.81
STILL_TO_PLAY = 0.16
STILL_FREE_TO_STEP_BACK = 0.25
GUARD_MAY_LEAVE = 0.75
HIDDEN = 0.14
#: A nightmare two steps away (besides the card), three steps away, and for each step more.
NIGHTMARE_AT_TWO = 0.11
NIGHTMARE_AT_THREE = 0.084
NIGHTMARE_FADING = 0.55
DEN_AT_ONE = 0.077
DEN_FADING = 0.46

# What a move costs besides its AP.
HIDING = -0.078
DIVING = 1.8
A_CHARGE = 2.0
