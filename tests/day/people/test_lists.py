import datetime

import pytest

from referee.day.people.lists import read_list
from referee.day.people.lists.headings import meaning
from referee.day.people.person import Person
from tests.day.people.workbooks import ods, ods_cell, ods_row, xlsx, zipped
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
    assert read_list(text).people == (Person("Weber, Anna", 172), Person("Ben", 130, kind="child"))


def test_a_guest_with_a_size_is_no_heading():
    assert names("Anna,172\nGuest,180\nBen,130") == ["Anna", "Guest", "Ben"]


def test_google_forms():
    reading = read_list(
        '"Timestamp","Email Address","What\'s your name?","How tall are you? (in inches)",'
        '"Are you a child or an adult?","Name of your school","Anything else?"\n'
        '"2026/05/03 9:12:44 AM","a@example.org","Ann","50","Child (under 12)","X","One\ntwo"\n'
    )
    assert reading.people == (Person("Ann", height_cm=127, kind="child"),)
    assert list(reading.columns) == ["name", "height", "kind"]
    assert reading.ignored == (
        "Timestamp",
        "Email Address",
        "Name of your school",
        "Anything else?",
    )


def test_microsoft_forms():
    header = ["ID", "Startzeit", "E-Mail", "Name", "Wie heißt du?", "Wie groß bist du?", "Team"]
    answer = [1, datetime.datetime(2026, 5, 3, 9), "anonymous", None, "Ida", "1,61", 2]
    reading = read_list(xlsx(Form1=[header, answer]))
    assert reading.people == (Person("Ida", height_cm=161, team="2"),)
    assert reading.columns["name"] == "Wie heißt du?"


@pytest.mark.parametrize(
    ("field", "headings"),
    {
        "name": "Full name|Your name *|Vor- und Nachname|Teilnehmer*in|Player name|Name2",
        "span": "Span|Arm span (cm)|span_cm|Wingspan|Armspannweite in cm|Spannweite [m]",
        "kind": "Child/Adult/Tall|Kind oder Erwachsener?|Adult or child|Age group|Typ",
        "child": "Child?|Kind|is_child|Bist du ein Kind?",
        "group": "Group|Keep together|keep-together group|Familie|Gruppe|Group name",
        "team": "Team|Fixed team|Festes Team|Mannschaft|Team name|Which team are you in?",
        None: "T-Shirt-Größe|Shoe size|Username|Parent's name|Numbers Sheet Name|Weight|E-Mail",
    }.items(),
)
def test_headings(field, headings):
    assert {heading: meaning(heading) for heading in headings.split("|")} == dict.fromkeys(
        headings.split("|"), field
    )


def test_columns_to_tick():
    people = read_list("Name,Child,Tall\nA1,x,\nB1,no,ja\nC1,FALSE,0\nD1,,\nE1,adult,").people
    assert [person.kind for person in people] == ["child", "tall", "adult", None, "adult"]


def test_vague_headings_count_only_with_values_to_match():
    reading = read_list("Name,Size,Type,Age\nAnna,XL,Day ticket,34")
    assert read_list("Name,Age group\nBen,Kids").people[0].kind == "child"
    assert (reading.people, reading.ignored) == ((Person("Anna"),), ("Size", "Type", "Age"))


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
        ("", "no names"),
        ("Name,Height\n", "no names"),
        ("Title\n\nName,Height\nAnna,172\nBen,huge", "Row 5: “huge” is not a length"),
        ("Name,Height\nAnna,68", "Row 2: “68” could be centimetres or inches"),
        ("Name,Height\n,172", "Row 2: The name is missing"),
        ("Name,Height\nAnna,1,72", "Row 2 has more cells"),
        ("Name,Child\nAnna,maybe", "Row 2: “maybe” is not understood"),
        ("Name,Child,Adult\nAnna,x,x", "both a child and an adult"),
        ('Name,Note\nAnna,"open\nBen,', "Row 2: a quotation mark"),
        ("Name,Height,Größe\nAnna,172,160", "“Height” and “Größe”"),
        ("Nick,Height\nAnna,172", "Row 1: no column of names"),
        ("Anna\tWeber\nBen\tAli", "column B (“Weber”)"),
        ("Anna,172,170\nBen,130,131", "column C"),
        ("Summer fair\n\nAnna\nBen\nCem", "Row 1: “Summer fair” could be a heading"),
        ("Anna\nBen\nKids:\nCem", "Row 3: “Kids:” could be a heading"),
        ("Anna\nBen\nCem\nDora\nPlayer\nEli", "Row 5: “Player” could be a heading"),
        ("Anna\nBen\nGuest\nEli", "Row 3: “Guest” could be a heading"),
        ("Anna\n" + "B" * 101, "Row 2: “BBB"),
        (b"%PDF-1.7\n", "not a list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office file"),
        (zipped({"Index/Document.iwa": ""}), "Export To"),
        (zipped({"word/document.xml": "<a/>"}), "not a list"),
        (xlsx(A=CELLS)[:-200], "damaged"),
        (xlsx(A=CELLS, B=CELLS), "sheets A and B"),
        (xlsx(A=[[], *CELLS, ["Cem", "#DIV/0!"]]), "Row 5: A formula gives the error #DIV/0!"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "file",
)
def test_refusals_name_the_cause(data, cause):
    assert cause in refusal(read_list, data)
