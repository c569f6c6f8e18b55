"""The storyteller's lines."""

from parlour.core.words import counted

OPENING = "Your candle catches. You are lost in chamber {}, deep in the wampus's cave."
ARRIVALS = (
    "You crawl into chamber {}.",
    "You duck under wet rock into chamber {}.",
    "You feel your way along the wall to chamber {}.",
    "You squeeze through to chamber {}.",
)
RETURN = "You are back in chamber {}."
BATS = "Bats! Chamber {} boils with wings, and you bolt down the nearest tunnel."
RUN = "You run blindly into the dark."
LANDING = "You come to a stop in chamber {}."
MOUTH = "Daylight! Chamber {} is the mouth of the cave, and you walk home free."
PIT = "Chamber {} has no floor. It is a long way down."
WAMPUS = "Two yellow eyes open in chamber {}. The wampus!"
EATEN = "You reach for a firecracker and find none. He has not dined so well in years."
RESIGNED = "You sit down and blow out the candle."
CLUES = {
    "draft": "YOU CAN FEEL A DRAFT",
    "smell": "YOU SMELL A WAMPUS",
    "rustle": "YOU HEAR WINGS RUSTLING",
    "echo": "YOU HEAR A DEEP ECHO",
}


def choice(firecrackers: int) -> str:
    if firecrackers == 1:
        return "Run, or light your last firecracker? Warning: with none left, he will eat you."
    return f"Run down a random tunnel, or light one of your {firecrackers} firecrackers?"


def bang(firecrackers: int) -> str:
    left = counted(firecrackers, "firecracker") if firecrackers else "no firecrackers"
    return f"BANG! He howls and blunders off down a tunnel. You have {left} left."
