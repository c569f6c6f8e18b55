"""The cave drawn flat, as three rings, so that no tunnels cross. The map is 100 by 100."""

from math import cos, pi, sin

from parlour.games.wampus.cave import CHAMBERS, TUNNELS

_CENTRE_X, _CENTRE_Y = 50, 52


def _place(chamber: int) -> tuple[float, float]:
    if chamber <= 5:
        radius, tenths = 45.0, 2 * (chamber - 1)
    elif chamber <= 15:
        radius, tenths = 30.5 if chamber % 2 else 29.0, chamber - 8
    else:
        radius, tenths = 13.7, 2 * (chamber - 18) + 1
    angle = tenths * pi / 5
    return round(_CENTRE_X + radius * sin(angle), 1), round(_CENTRE_Y - radius * cos(angle), 1)


PLACES = {chamber: _place(chamber) for chamber in CHAMBERS}


def _curve(low: int, high: int) -> str:
    (x, y), (to_x, to_y) = PLACES[low], PLACES[high]
    mid_x, mid_y = (x + to_x) / 2, (y + to_y) / 2
    if high <= 5:
        # The outer ring bows outwards, to clear the middle one.
        bend = _CENTRE_X + (mid_x - _CENTRE_X) * 1.36, _CENTRE_Y + (mid_y - _CENTRE_Y) * 1.36
    else:
        wander = ((low * 7 + high * 3) % 5 - 2) * 0.07
        bend = mid_x + (to_y - y) * wander, mid_y - (to_x - x) * wander
    return f"M{x:g} {y:g}Q{bend[0]:.1f} {bend[1]:.1f} {to_x:g} {to_y:g}"


CURVES = {(low, high): _curve(low, high) for low in CHAMBERS for high in TUNNELS[low] if low < high}
"""Each tunnel once, by its two ends, as an SVG path."""
