"""The campaign as one journey: which expedition leads to which."""

from collections.abc import Collection

#: From the top down, each with those that a medal in it opens.
LEADS_TO: dict[str, tuple[str, ...]] = {
    "first-light": ("two-camps",),
    "two-camps": ("old-depot",),
    "old-depot": ("long-way-down", "bad-air"),
    "long-way-down": ("drowned-gallery",),
    "bad-air": ("falling-roof",),
    "drowned-gallery": ("low-road",),
    "falling-roof": ("low-road",),
    "low-road": ("broken-ground", "left-behind"),
    "broken-ground": ("deep-dark",),
    "left-behind": ("nest",),
    "deep-dark": ("quick-shadows",),
    "nest": ("quick-shadows",),
    "quick-shadows": ("short-fuse",),
    "short-fuse": ("heart",),
    "heart": (),
}
FIRST, *_, LAST = LEADS_TO


def leading_to(expedition: str) -> list[str]:
    return [above for above, below in LEADS_TO.items() if expedition in below]


def reached(won: Collection[str]) -> set[str]:
    """Those that have been won, and those that lie next."""
    return {FIRST}.union(*((name, *below) for name, below in LEADS_TO.items() if name in won))


def next_up(won: Collection[str], last_played: str | None) -> str:
    """Where the team stands: at the cave that last beat it, or else beyond its last win."""
    if last_played in LEADS_TO and last_played not in won:
        return last_played
    waiting = [name for name in LEADS_TO if name in reached(won) and name not in won]
    just_opened = [name for name in LEADS_TO.get(last_played or "", ()) if name in waiting]
    return [*just_opened, *waiting, LAST][0]
