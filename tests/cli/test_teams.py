import json

from click.testing import CliRunner

from referee.cli import main
from tests.day.crowds import crowd


def run(text, *options):
    return CliRunner().invoke(main, ["teams", "-", *options], input=text)


def listed(count):
    return "Name,Span,Phone\n" + "".join(f"{p.name},{p.span_cm},555\n" for p in crowd(count))


def test_json_has_everyone_once():
    answer = json.loads(run(listed(42), "--json").stdout)
    assert list(answer) == ["teams", "officials", "heats"]
    assert answer["heats"] == [[0, 1, 2, 3, 4]]
    placed = [m for team in answer["teams"] for m in (*team["members"], team["setter"])]
    expected = [{"name": person.name, "span_cm": person.span_cm} for person in crowd(42)]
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


def test_a_refusal_is_one_message_on_standard_error():
    result = run(listed(35) + "Zed,long,\n", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: Row 37: “long” is not a length.")
