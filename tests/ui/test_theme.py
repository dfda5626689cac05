import pytest

from sayso.ui.theme import COLOURS

FILLS = ("page", "card", "good_fill", "notice_fill", "bad_fill")
TEXT = [
    *(("text", fill) for fill in FILLS),
    *((ink, fill) for ink in ("muted", "accent", "bad") for fill in ("page", "card")),
    ("accent", "good_fill"),
    ("accent", "notice_fill"),
    ("muted", "line"),
    ("on_accent", "accent"),
    ("on_accent", "bad"),
]
OUTLINES = [("edge", "page"), ("edge", "card"), ("accent", "line")]


def luminance(colour):
    shares = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("dark", [False, True])
def test_contrast_meets_wcag_aa(dark):
    for pairs, least in ((TEXT, 4.5), (OUTLINES, 3)):
        for pair in pairs:
            low, high = sorted(luminance(COLOURS[name][dark]) for name in pair)
            assert (high + 0.05) / (low + 0.05) >= least, pair
