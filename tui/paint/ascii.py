"""A one-column ASCII stand-in for every glyph that gridviz and its toolkit draw."""

_GROUPS = {
    "-": "─╴╶═╌–−—·▔▁",
    "|": "│╵╷║▊▎▏▕",
    "#": "█▀▄",
    "%": "▒",
    ":": "░",
    ".": "∙…",
    "o": "●",
    "O": "○",
    "@": "◆",
    "*": "•★┃╹╻┛┓┫┗┏┣┻┳╋",
    "x": "×╳",
    "&": "Δ",
    ",": "‚",
    ";": "„",
    "=": "≡━╸╺",
    "~": "≈",
    "^": "↑▲",
    "I": "∞",
    "v": "✓↓▼√",
    "<": "←◀⌫",
    ">": "→▶",
    "\\": "╲",
    "/": "╱",
    '"': "“”",
    "'": "‘’",
    "_": "␣",
    "2": "²",
}

ASCII = dict.fromkeys(range(0x2500, 0x2580), "+") | dict.fromkeys(range(0x2580, 0x25A0), "#")
ASCII |= {ord(glyph): plain for plain, glyphs in _GROUPS.items() for glyph in glyphs}
