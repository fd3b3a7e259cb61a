import pytest

from referee.day.people.lengths import read_length
from tests.day.refusals import refusal

SPELLINGS = {
    172: ["172", " 172 CM", "172cm", "1.72", "1,72 m", "1m72", "1720 mm", "ca. 172", "~1,72 Meter"],
    172.5: ["172,5", "1.725", "172.50\u00a0cm"],
    172.7: [
        "5'8\"",
        "5’ 8”",
        "5′8″",
        "5'8''",
        "5'8",
        "5 ft 8 in",
        "5ft8",
        "68 in",
        '68"',
        "68 Zoll",
    ],
    174: ["5'8½\"", "5 feet, 8.5 inches"],
    182.9: ["6'", "6 ft", "6'0\""],
}


@pytest.mark.parametrize(
    ("cm", "text"), [(cm, t) for cm, texts in SPELLINGS.items() for t in texts]
)
def test_spellings(cm, text):
    assert read_length(text) == cm


@pytest.mark.parametrize(
    ("text", "unit", "cm"),
    [("68", "in", 172.7), ("80", "cm", 80), ("1.72", "cm", 172), ("6", "ft", 182.9)],
)
def test_a_heading_gives_the_unit(text, unit, cm):
    assert read_length(text, unit) == cm


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("68", "centimetres or inches"),
        ("5.8", "looks like feet"),
        ("1720", "between 60 and 250"),
        ("0", "between 60 and 250"),
        ("17 cm", "between 60 and 250"),
        *((text, "not a length") for text in ("", "nan", "-170", "170-180", "5'13", "172 kg")),
    ],
)
def test_refusals(text, cause):
    assert cause in refusal(read_length, text)
