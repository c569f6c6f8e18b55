"""The storyteller's line for each event in the cave."""

from parlour.core.rules import Event
from parlour.core.words import counted

_LINES = {
    "opening": "Your candle catches. You are lost in chamber {}, deep in the wampus's cave.",
    "returned": "You are back in chamber {}.",
    "bats": "Bats! Chamber {} boils with wings, and you bolt down the nearest tunnel.",
    "ran": "You run blindly into the dark.",
    "landed": "You come to a stop in chamber {}.",
    "mouth": "Daylight! Chamber {} is the mouth of the cave, and you walk home free.",
    "pit": "Chamber {} has no floor. It is a long way down.",
    "wampus": "Two yellow eyes open in chamber {}. The wampus!",
    "eaten": "You reach for a firecracker and find none. He has not dined so well in years.",
    "resigned": "You sit down and blow out the candle.",
    "draft": "YOU CAN FEEL A DRAFT",
    "smell": "YOU SMELL A WAMPUS",
    "rustle": "YOU HEAR WINGS RUSTLING",
    "echo": "YOU HEAR A DEEP ECHO",
}
_ARRIVALS = (
    "You crawl into chamber {}.",
    "You duck under wet rock into chamber {}.",
    "You feel your way along the wall to chamber {}.",
    "You squeeze through to chamber {}.",
)


def line(event: Event) -> str:
    if event.code == "arrived":
        chamber, tunnels = event.details
        return _ARRIVALS[tunnels % len(_ARRIVALS)].format(chamber)
    if event.code == "choice":
        return _choice(*event.details)
    if event.code == "bang":
        return _bang(*event.details)
    return _LINES[event.code].format(*event.details)


def _choice(firecrackers: int) -> str:
    if firecrackers == 1:
        return "Run, or light your last firecracker? Warning: with none left, he will eat you."
    return f"Run down a random tunnel, or light one of your {firecrackers} firecrackers?"


def _bang(firecrackers: int) -> str:
    left = counted(firecrackers, "firecracker") if firecrackers else "no firecrackers"
    return f"BANG! He howls and blunders off down a tunnel. You have {left} left."
