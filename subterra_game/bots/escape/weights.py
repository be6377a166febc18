"""What things are worth to the bots, as costs in about the size of an AP.

The numbers were fitted by self-play, all together, so one means little without the others.
"""

# What entering a tile adds to a way through the cave.
STRIDE = 0.74
SPRINTERS_STRIDE = 0.74
SWIM_OR_SQUEEZE = 2.5
ROUGH_GROUND = 1.3
RUBBLE = 2.2
DRY_WATER = 1.0
NIGHTMARE_IN_THE_WAY = 2.8
# What leaving one may add.
ROPE = 3.9
DIVE = 2.0
BLAST = 2.8
#: For each further tile beside an open end's cell, which leaves a new tile fewer ways on.
CROWDING = 0.41
#: An empty cell between the cave and an Exit that a level placed apart from it.
UNREVEALED = 2.0
#: An open end in a part of the cave that is not joined to the caver's, besides the empty cells on the way.
OTHER_PART = 8.0

# Opening the cave.
TILE_TO_GO = 1.0
OPEN_END = 0.13
#: Each caver's way to an open end of their own and to a second one: its weight, and the furthest that counts.
ENDS_AHEAD = ((1.4, 5.9), (0.12, 5.9))
#: With this many tiles to go, open ends matter half as much.
ENDS_HALF_LIFE = 6.0
#: The share of that weight which a step past the furthest has.
FAR_END = 0.25
#: The way on from a tile that is not drawn yet: for those beside it, and for its explorer, to two ends.
PAST_NEW_TILE = 1.9
FROM_NEW_TILE = (0.0083, 2.9)
BACK_FROM_NEW_TILE = 0.52
EXPLORING = 0.092
EXPLORING_ONTO_A_SLIDE = 2.6
#: An AP in hand after an Explore, after a Reveal, and after any other action of the steady bot.
AP_AFTER_EXPLORE = 1.4
AP_AFTER_REVEAL = 1.0
AP_IN_HAND = 1.3
#: The Scout spends any Hunches that are left once the deck is this low.
LAST_HUNCHES = 14

# Haste is the tiles to draw each round, over this many for each caver.
USUAL_PACE = 0.75
#: The share of a caver that a fallen one counts as.
FALLEN_WORKER = 0.5
#: The powers of haste.
HASTE_FOR_TILES = 0.6
HASTE_FOR_ENDS = 0.54
HASTE_AGAINST_GATHERING = 0.48

# Gathering while the Exit is unknown: a step from the meeting place, which counts more as the deck runs out.
STEP_APART = 0.061
STEP_APART_AT_LAST = 0.65
GATHERING_TILES = 13.0
STRAGGLING = 0.016
#: The share of that which a step to each of the next two open ends has.
RESERVE_ENDS = 0.2
#: A step that two cavers may save, if a new tile joins two passages.
SHORT_CUT = 0.015
#: A step more from the team to a tile that may be the Exit.
STEP_TO_LIKELY_EXIT = 2.0
#: The team's AP that a tile takes, the cost of being too late, and how unsure that is in AP.
AP_FOR_A_TILE = 3.9
LATE = 16.0
DOUBT = 3.0
DOUBT_FOR_A_TILE = 0.82
AP_FOR_HEALTH = 0.7

# Going home once the Exit is known.
STEP_FROM_EXIT = 0.97
AP_FOR_A_STEP = 0.73
LATE_FOR_EXIT = 42.0
DOUBT_OF_EXIT = 1.6
#: How much less a caver who will be too late anyway fears a fall.
NOTHING_TO_LOSE = 0.5
#: The chance of a fall for each step home, and how many times that it is at each health from 1.
FALL_FOR_A_STEP = 0.006
PRONE_TO_FALL = (2.5, 1.4, 1.0, 0.9, 0.8)
#: A step home, for the last caver who is conscious and inside.
ALONE_INSIDE = 0.4

# Pairs are for before the Exit is known, and after.
HEALTH = (2.3, 0.63)
KNOCKED_OUT = (33.0, 15.0)
LEFT_BEHIND = (8.7, 43.0)
STEP_TO_RESCUE = (2.1, 0.48)
DETOUR_TO_RESCUE = (0.38, 1.3)
NIGHTMARE = (4.5, 2.0)
WORKER_LOST_FOR_A_TILE = 1.0
STEP_TO_THE_FALLEN = (0.18, 0.4)
LAST_ONE_STANDING = 2.2
HEALTH_WITH_A_MEDIC = 0.6
#: The chance of falling before long, at each health from 1.
FRAILTY = (0.12, 0.015, 0.014, 0.0099, 0.007)
#: With fewer AP than this between a caver and daylight, health matters less.
HEALTH_HORIZON = 9.9

# Shares of a danger.
HAZARD_CARD = 0.61
STILL_TO_PLAY = 0.18
STILL_FREE_TO_STEP_BACK = 0.27
GUARD_MAY_LEAVE = 0.75
HIDDEN = 0.14
ANOTHERS_NIGHTMARE = 0.5
#: A nightmare two steps away (besides the card), three steps away, and for each step more.
NIGHTMARE_AT_TWO = 0.12
NIGHTMARE_AT_THREE = 0.09
NIGHTMARE_FADING = 0.6
DEN_AT_ONE = 0.054
DEN_FADING = 0.53

# What a move costs besides its AP.
HIDING = 0.27
DIVING = 2.2
DEMOLISHING = 2.2
