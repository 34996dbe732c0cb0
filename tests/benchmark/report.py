"""The benchmark's table, printed a row at a time in Markdown."""

missed = []


def row(what, value, unit, base, limit, at_least=False):
    """`value` against `limit` times the baseline, which is a name and a figure."""
    name, figure = base
    ratio = value / figure
    met = ratio >= limit if at_least else ratio <= limit
    if not met:
        missed.append(what)
    target = f"{'≥' if at_least else '≤'} {limit:.3g}"
    cells = what, f"{value:,.1f} {unit}", f"{name} {figure:,.1f}", f"{ratio:.3f}", target
    print("|", " | ".join(cells), "|", "met" if met else "**missed**", "|", flush=True)
