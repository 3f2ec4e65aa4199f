"""A few words in very large letters."""

import unicodedata

# Five rows of each letter, top to bottom. A row is a digit in base 36, whose bits are its pixels.
_LETTERS = {
    "A": "25755", "B": "65656", "C": "34443", "D": "65556", "E": "74647", "F": "74644", "G": "34553",
    "H": "55755", "I": "72227", "J": "11152", "K": "55655", "L": "44447", "M": "hrlhh", "N": "9db99",
    "O": "25552", "P": "65644", "Q": "699b7", "R": "65655", "S": "34216", "T": "72222", "U": "55557",
    "V": "55552", "W": "hhlrh", "X": "55255", "Y": "55222", "Z": "71247", "0": "75557", "1": "26227",
    "2": "61247", "3": "61216", "4": "55711", "5": "74616", "6": "34757", "7": "71222", "8": "75757",
    "9": "75716", " ": "00000", "-": "00700", "'": "11000", ".": "00001",
    ",": "00011", "+": "02720", "−": "00700", "$": "fke5u",
}  # fmt: skip


def _pixels(letter: str) -> list[str]:
    rows = [int(digit, 36) for digit in _LETTERS[letter]]
    return [f"{row:0{max(rows).bit_length()}b}" for row in rows]


def headline(text: str, width: int, height: int) -> list[str]:
    """Text in the largest block letters that fit.

    Empty if none fit, or if it has a letter that they cannot draw.
    """
    text = unicodedata.normalize("NFC", text).upper()
    if not set(text) <= _LETTERS.keys():
        return []
    rows = ["0".join(row) for row in zip(*map(_pixels, text), strict=True)]
    if height >= len(rows) and 2 * len(rows[0]) <= width:
        return [row.replace("1", "██").replace("0", "  ") for row in rows]
    if height < 3 or len(rows[0]) > width:
        return []
    pairs = zip(["0" * len(rows[0]), *rows[1::2]], rows[::2], strict=True)
    return ["".join(" ▄▀█"[int(up + down, 2)] for up, down in zip(*pair, strict=True)) for pair in pairs]
