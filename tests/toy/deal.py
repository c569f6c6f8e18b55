from parlour.core.rules import Deal


def deal(options, dice):
    return Deal(options.get("counters") or str(5 + dice.below(10)), options)
