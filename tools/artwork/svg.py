"""Writes the small part of SVG that QtSvg draws well: no clipping, filters, masks or text."""

Value = str | float


def number(value: float, places: int = 2) -> str:
    """Rounded, so that the last bit of a platform's sine never reaches a file."""
    # The nudge keeps exact halves from rounding either way; adding zero turns -0 into 0.
    return f"{round(value + 1e-7, places) + 0.0:g}"


def element(tag: str, *children: str, **attributes: Value) -> str:
    text = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{text}>{''.join(children)}</{tag}>" if children else f"<{tag}{text}/>"


def document(*parts: str, width: int = 250, height: int = 350) -> str:
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">'
    )
    return "\n".join([head, *filter(None, parts), "</svg>\n"])


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def shape(d: str, fill: str, **attributes: Value) -> str:
    """A filled path with whatever outline its group has."""
    return element("path", d=d, fill=fill, **attributes)


def flat(d: str, fill: str, **attributes: Value) -> str:
    """A filled path with no outline, even inside an outlined group."""
    return shape(d, fill, stroke="none", **attributes)


def line(d: str, colour: str, width: float, **attributes: Value) -> str:
    return shape(d, "none", stroke=colour, stroke_width=width, **attributes)


def circle(x: float, y: float, r: float, fill: str, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=r, fill=fill, **attributes)


def dot(x: float, y: float, r: float, fill: str, **attributes: Value) -> str:
    return circle(x, y, r, fill, stroke="none", **attributes)


def ring(x: float, y: float, r: float, colour: str, width: float, **attributes: Value) -> str:
    return circle(x, y, r, "none", stroke=colour, stroke_width=width, **attributes)


def rect(x: float, y: float, w: float, h: float, r: float, fill: str, **attributes: Value) -> str:
    return element("rect", x=x, y=y, width=w, height=h, rx=r, fill=fill, **attributes)


def rounded(*children: str, **attributes: Value) -> str:
    return group(*children, stroke_linecap="round", stroke_linejoin="round", **attributes)


def at(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({number(x)} {number(y)})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1:
        transform += f" scale({number(scale, 3)})"
    return group(*children, transform=transform)


def stretched(x: float, y: float, *children: str, across: float, down: float) -> str:
    scale = f"scale({number(across, 3)} {number(down, 3)})"
    return group(*children, transform=f"translate({number(x)} {number(y)}) {scale}")


def mirrored(*children: str) -> str:
    """The children, and their reflection in x = 0."""
    return "".join(children) + group(*children, transform="scale(-1 1)")


def define(name: str, *children: str) -> str:
    return element("defs", group(*children, id=name))


def use(name: str, **attributes: Value) -> str:
    return element("use", **{"xlink:href": f"#{name}"}, **attributes)


def both_ways(name: str, *children: str) -> str:
    """The children, and the same turned about the middle of the card."""
    return define(name, *children) + use(name) + use(name, transform="rotate(180 125 175)")


def gradient(name: str, *colours: str, radial: bool = False) -> str:
    """Evenly spaced colours, from top to bottom or from the middle outwards."""
    stops = [
        element("stop", offset=index / (len(colours) - 1), stop_color=colour)
        for index, colour in enumerate(colours)
    ]
    if radial:
        return element("defs", element("radialGradient", *stops, id=name, cx=0.5, cy=0.5, r=0.7))
    return element("defs", element("linearGradient", *stops, id=name, x1=0, y1=0, x2=0, y2=1))
