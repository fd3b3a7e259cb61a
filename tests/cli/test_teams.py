import json

from click.testing import CliRunner

from referee.cli import main
from tests.day.crowds import crowd

NAMES = ["Ann", "Ben", "Cem", "Dora", "Eli", "Finn"]


def run(text, *options):
    return CliRunner().invoke(main, ["teams", "-", *options], input=text)


def listed(count):
    return "Name,Span,Phone\n" + "".join(f"{p.name},{p.span_cm},555\n" for p in crowd(count))


def test_json_has_everyone_once():
    answer = json.loads(run(listed(42), "--json").stdout)
    assert list(answer) == ["teams", "officials", "heats", "skipped", "marked"]
    assert answer["heats"] == [[0, 1, 2, 3, 4]]
    placed = [m for team in answer["teams"] for m in (*team["members"], team["setter"])]
    expected = [
        {"name": p.name, "called": p.name.split()[0], "span_cm": p.span_cm} for p in crowd(42)
    ]
    assert sorted(placed + answer["officials"], key=lambda member: member["name"]) == sorted(
        expected, key=lambda member: member["name"]
    )


def test_the_table_shows_what_was_understood():
    table = run(listed(42)).stdout
    for words in (
        "span from “Span”",
        "Ignored: “Phone”",
        "Heat 1",
        "Team 5",
        "setter",
        "Officials",
    ):
        assert words in table
    assert "555" not in table


def test_what_is_left_out_or_odd_is_reported():
    text = listed(35) + "Zed,long,\n,170,\n"
    answer = json.loads(run(text, "--json").stdout)
    assert answer["skipped"] == [{"row": 38, "why": "No name"}]
    assert [(each["row"], each["column"]) for each in answer["marked"]] == [(37, "Span")]
    assert "Left out row 38: No name\nLook at row 37, Span: “long” is not" in run(text).stdout


def test_too_few_says_who_was_left_out():
    result = run("Name,Status\nAnna,Paid\nBen,Refunded", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Left out row 3: Status: “Refunded”" in result.stderr


def called(result):
    answer = json.loads(result.stdout)
    return {member["called"]: member["span_cm"] for t in answer["teams"] for member in t["members"]}


def test_a_question_names_the_option_that_answers_it():
    text = "".join(f"Falk;{name};{60 + at}\n" for at, name in enumerate(NAMES))
    result = run(text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--column" in result.stderr
    columns = ["--column", "surname=A", "--column", "first_name=2", "--column", "height=c"]
    assert "--unit in" in run(text, *columns).stderr
    assert called(run(text, *columns, "--unit", "in", "--json"))["Ann"] == 152.4


def test_column_overrides_a_guess():
    text = "Name,Who plays,Cm\n" + "".join(f"Udo,{name},150\n" for name in NAMES)
    result = run(text, "--json", "--column", "name=who plays", "--column", "span=Cm")
    assert called(result) == dict.fromkeys(NAMES, 150)
    assert "The columns are Name, Who plays and Cm" in run(text, "--column", "age=Alter").stderr
    assert "FIELD=HEADING" in run(text, "--column", "colour=Cm").stderr


def test_a_question_about_who_is_coming_names_the_options_that_answer_it():
    text = "".join(f"Player {letter}\n" for letter in "ABCDEFGHIJ") + "Our helpers:\nUdo\n"
    assert "--coming 'Our helpers' or --not-coming 'Our helpers'" in run(text).stderr
    assert "11 people" in run(text, "--coming", "our helpers").stdout
    assert "row 12: Under “Our helpers”" in run(text, "--not-coming", "Our helpers").stdout
