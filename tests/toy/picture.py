def svg(view):
    counters = "".join(f'<circle cx="{2 * n + 1}" cy="1" r="0.8"/>' for n in range(view.scene.left))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 2">{counters}</svg>'
