import pytest

from referee.day.people.lists import read_list
from referee.day.people.lists.headings import meaning
from referee.day.people.person import Person
from tests.day.people.lists.previews import described, left_out, marked, read
from tests.day.people.lists.workbooks import ods, ods_cell, ods_row, xlsx, zipped
from tests.day.refusals import refusal

NAMES = ["Anna Weber", "Jörg Groß", "Zoë Lund"]
MEASURED = (Person("Anna Weber", height_cm=172), Person("Jörg Groß", height_cm=130))
CELLS = [["Name", "Größe"], ["Anna Weber", 1.72], ["Jörg Groß", 130]]


def names(data):
    return [person.name for person in read_list(data).people]


@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}\n{}",
        "\ufeff\r\n {} \r\n\u200b{}\r\n\r\n{}\r\n",
        "{}\r{}\r{}",
        "1. {}\n2) {}\n3 - {}\n4.\n",
        "1 {}\n2 {}\n3 {}",
        "1.\t{}\n2.\t{}\n3.\t{}",
        "- {}\n* {}\n•{}",
        "Who is coming:\n{}\n{}\n{}",
        "Summer fair\n1. {}\n2. {}\n3. {}",
        "Teilnehmer\n\nNAME\n----\n{}\n{}\n{}\nGesamt: 3",
        '"{}"\n"{}"\n"{}"',
        "{},\n{},\n{}",
        "```csv\nName\n{}\n{}\n{}\n```",
        "```txt\n{}\n{}\n{}\n```",
        "# Exported: 5 May\n{}\n{}\n{}",
        "Fair,\n,Sun 21\n{},Maybe\n{},OK\n{},OK",
        "{}, {}, {}",
        "{}; {}; {}",
        "Nr.,Name\n1,{}\n2,{}\nNr.,Name\n3,{}\n4,\n",
        "| Name | Note |\n|---|---|\n| {} | |\n| {} | x |\n| {} | |",
    ],
)
def test_lists_of_names(layout):
    assert names(layout.format(*NAMES)) == NAMES


@pytest.mark.parametrize(
    "listed",
    [
        ["Weber, Anna", "Groß, Jörg", "Lund"],
        ["Anna", "Anna", "Anna (2)", "Anna, K"],
        ["Player 1", "Player 2", "Player 100", "Guest A"],
        ['"Big" Tom', "Na", "None", "Max Kind", "<b>Ida</b>", "李娜", "Łukasz"],
        ["<b>Ida</b>", "Tom"],
    ],
)
@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_names_are_kept_as_written(heading, listed):
    assert names(heading + "\n".join(listed)) == listed


@pytest.mark.parametrize(
    "text",
    [
        "Name,Height\nAnna Weber,172\nJörg Groß,1.30",
        'Name, Height\nAnna Weber, "1,72"\nJörg Groß, 130 cm',
        "sep=;\nNAME;GROESSE (in m)\nAnna Weber;1,72\n;\nJörg Groß;1,3\n",
        "Sommerfest, 3. Mai;;\n;;\n;Name;Körpergröße\n;Anna Weber;172\n;Jörg Groß;130",
        "Vorname\tName\tGröße\nAnna\tWeber\t172\nJörg\tGroß\t130",
        "last_name,FirstName,height_cm\nWeber,Anna,172\nGroß,Jörg,130",
        "First name,Name,Height\nAnna,Anna Weber,172\nJörg,Jörg Groß,130",
        "Name,Height,Span,Group\nAnna Weber,172,n/a,none\nJörg Groß,130,?,-\nTotal,302,,",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_tables(text, encoding):
    assert read_list(text.encode(encoding)).people == MEASURED


@pytest.mark.parametrize(
    "text",
    [
        "Weber, Anna\t172\nBen\t130\tchild",
        '"Weber, Anna",172,\nBen,130,child',
        "1. Weber, Anna, 1,72 m\n2. Ben (child) - 130",
        "Weber, Anna 172 cm\nBen, 130, Kind",
    ],
)
def test_sizes_and_kinds_need_no_headings(text):
    assert read_list(text).people == (
        Person("Weber, Anna", height_cm=172),
        Person("Ben", height_cm=130, kind="child"),
    )


def test_a_guest_with_a_size_is_no_heading():
    assert names("Anna,172\nGuest,180\nBen,130") == ["Anna", "Guest", "Ben"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_excel_on_windows_and_on_a_mac(encoding):
    listed = ["Jörg Groß", "Käthe Müßig", "René Löwe", "Zoë Bäcker", "Sören Grün", "Hélène Weiß"]
    text = "Name;Größe\r" + "".join(f"{name};170\r" for name in listed)
    assert names(text.encode(encoding)) == listed


@pytest.mark.parametrize(
    ("field", "headings"),
    {
        "name": "Full name|Your name *|Vor- und Nachname|Teilnehmer*in|Player name|Name2",
        "span": "Span|Arm span (cm)|span_cm|Wingspan|Armspannweite in cm|Spannweite [m]",
        "kind": "Child/Adult/Tall|Kind oder Erwachsener?|Adult or child|Typ",
        "child": "Child?|Kind|is_child|Bist du ein Kind?",
        "group": "Group|Keep together|keep-together group|Familie|Gruppe|Group name",
        "team": "Team|Fixed team|Festes Team|Mannschaft|Team name|Which team are you in?",
        None: "T-Shirt-Größe|Shoe size|Username|Numbers Sheet Name"
        "|Weight|Name of your school|Number of children",
    }.items(),
)
def test_headings(field, headings):
    found = {heading: meaning(heading).fields or (None,) for heading in headings.split("|")}
    assert [heading for heading in found if field not in found[heading]] == []


def test_columns_to_tick():
    people = read_list("Name,Child,Tall\nA1,x,\nB1,no,ja\nC1,FALSE,0\nD1,,\nE1,adult,").people
    assert [person.kind for person in people] == ["child", "tall", "adult", None, "adult"]


def test_vague_headings_count_only_with_values_to_match():
    reading = read_list(
        "Name,Size,Type,Group,Kind\nAnna,XL,Day ticket,Yes,VIP\nBen,S,Day ticket,No,VIP"
    )
    assert read_list("Name,Age group\nBen,Kids").people[0].kind == "child"
    assert reading.people == (Person("Anna"), Person("Ben"))
    assert reading.ignored == ("Size", "Type", "Group", "Kind")


def test_the_list_is_found_among_other_sheets():
    summary = [["Exported from Numbers."], ["Numbers Sheet Name", "Numbers Table Name"]]
    table = [["Table 1"], *CELLS]
    assert read_list(xlsx(["Old"], Summary=summary, Old=CELLS, List=table)).people == MEASURED


def test_ods_with_its_million_empty_rows():
    rows = [ods_row(*map(ods_cell, row), ods_cell(repeat=16382)) for row in CELLS]
    blank = ods_row(ods_cell(repeat=16384), repeat=1048573)
    assert read_list(ods("".join(rows) + blank, blank)).people == MEASURED


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "nobody to add"),
        ("Name,Height\n", "nobody to add"),
        ("Name,Status\nAnna,Refunded", "nobody to add"),
        ("Anna\tWeber\nBen\tAli", "Which columns hold the names?"),
        (b"%PDF-1.7\n", "not a list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office file"),
        (zipped({"Index/Document.iwa": ""}), "Export To"),
        (zipped({"word/document.xml": "<a/>"}), "not a list"),
        (xlsx(A=CELLS)[:-200], "damaged"),
        (xlsx(A=CELLS, B=CELLS), "A and B"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "file",
)
def test_refusals_name_the_cause(data, cause):
    assert cause in refusal(read_list, data)


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [
        ("Height", "huge", "“huge” is not a length"),
        ("Height", "68", "“68” could be centimetres or inches"),
        ("Height", "#DIV/0!", "A formula gives the error #DIV/0!"),
        ("Height", '"172', "is not a length"),
        ("Age", "old", "“old” is not an age"),
        ("Date of birth", "31.02.2019", "not a date of birth"),
        ("Date of birth", "2031-01-01", "not a date of birth"),
        ("Child", "maybe", "“maybe” is not understood"),
        ("Status", "Purple", "taken to mean that they come"),
        ("Group", "G" * 101, "longer than 100"),
    ],
)
def test_an_odd_cell_is_marked_and_stops_nothing(heading, cell, cause):
    good = {"Height": 172, "Age": 30, "Date of birth": 1990, "Child": "no", "Status": "Paid"}
    other = good.get(heading, "")
    reading = read(f"Name,{heading}\nAnna,{other}\nBen,{cell}\nCem,{other}")
    assert [person.name for person in reading.people] == ["Anna", "Ben", "Cem"]
    assert described(reading)[1] == "Ben: Ben 170"
    assert list(marked(reading)) == [(3, 1)]
    assert cause in marked(reading)[3, 1]


@pytest.mark.parametrize(
    ("text", "at", "cause"),
    [
        ("Name,Height\nAnna,1,72", (2, 2), "more cells"),
        ("Name,Child,Adult\nAnna,x,x", (2, 1), "both a child and an adult"),
        ("Anna\nBen & Cem Roy 172", (2, 0), "two people"),
        ("Anna\nMr and Mrs Roy", (2, 0), "two people"),
        ("Anna\nIda +1", (2, 0), "two people"),
        ("Weber, Anna\nJon Reed, Lea Falk", (2, 0), "two people"),
        ("Name,Quantity\nAnna,1\nBen,3", (3, 1), "for 3 people"),
        ("Anna\nBen 175ish", (2, 0), "part of the name"),
        ("Name,Height\nAnna,172\n,130", (3, 0), "name is missing"),
        ("Anna\n" + "B" * 101, (2, 0), "longer than 100"),
    ],
)
def test_an_odd_row_is_marked(text, at, cause):
    assert cause in marked(read(text))[at]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Summer fair\n\nAnna\nBen\nCem", [1]),
        ("Anna\nBen\nKids:\nCem", [3]),
        ("Anna\nBen\nCem\nDora\nName\nEli", [5]),
        ("Anna\nBen\nGuest\nEli", []),
        ("Anna,Child\nBen,Adult\nCem,Child", []),
    ],
)
def test_no_row_goes_without_a_reason(text, rows):
    reading = read(text)
    assert list(left_out(reading)) == rows
    assert len(reading.rows) == len(text.replace("\n\n", "\n").splitlines())


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("Age", "7|7,5|7½|7 1/2|7 years|7 J.|7 ans|6-8|6 to 9|90 months", "124 child"),
        ("Age group", "Under 12|U10|<12|bis 12 Jahre|12 and under|0-12|Kind|Enfant", "130 child"),
        ("Age", "18+|over 16|34|25-34|Erwachsene/r|ab 18|65 or older", "170"),
        ("Age", "14|13-15", "164"),
        ("DOB", "2018-06-16|16.6.18|16/06/2018|6/16/2018|16 Jun 2018|June 16, 2018", "124 child"),
        ("DOB", "16. März 2019|16-Jun-18|43267|2018-06-16T00:00:00|20180616", "124 child"),
        ("DOB", "15.06.2018", "130 child"),
        ("DOB", "16.6.55|1955-06-16", "170"),
    ],
)
def test_ages(heading, cells, expected):
    found = {cell: described(read(f"Name;{heading}\nIda;{cell}")) for cell in cells.split("|")}
    assert found == {cell: [f"Ida: Ida {expected}"] for cell in found}
