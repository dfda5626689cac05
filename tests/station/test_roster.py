import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso.identity.records import FactorKind
from sayso.sheet import BadSheet
from sayso.station import arrival
from sayso.station.operating import people, roster

CLEAN = "name,id,card\nJörg Müller,007,04A1B2C3\nAna Test,8,\n"


@pytest.fixture
def preview(site, tmp_path):
    def of(text):
        (tmp_path / "people.csv").write_text(text, "utf-8", newline="")
        return roster.preview(site.console, tmp_path / "people.csv")

    return of


@pytest.fixture
def load(site, preview):
    return lambda text, suspend=False: roster.apply(
        site.console, preview(text), suspend_leavers=suspend
    )


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffStaff list;;\r\n;;\r\nSURNAME;First Name;Staff No;RFID\r\n"
        "Müller;Jörg;007;04:a1:b2:c3\r\n;;;\r\nTest;Ana;8;\r\n",
        "sep=\t\nemployee_id\tFull Name\tDepartment\tBadge Number\n"
        "7\tJörg  Müller \tA\t4A1B2C3\n8.0\tAna Test\n",
        "Vorname;Name;Personalnummer\nJörg;Müller;007\nAna;Test;8\nAna;Test;8\n",
        "Name\nAna Test\nJörg Müller\n",
    ],
)
def test_a_second_import_adds_nobody_however_the_file_was_saved(site, load, text):
    assert len(load(CLEAN).joiners) == 2
    again = load(text, suspend=True)
    assert (again.joiners, again.changed, again.leavers, again.unchanged) == ([], [], [], 2)
    assert [one.handle for one in people.everyone(site.console)] == ["8", "007"]


def test_the_preview_changes_nothing_and_leavers_are_suspended_only_if_asked(site, load, preview):
    load(CLEAN)
    later = "name,id\nAna Renamed,8\nNew Person,9\n"
    seen = preview(later)
    assert seen.summary == "Joiners: 1. Leavers: 1. Changed: 1. Unchanged: 0."
    assert site.store.people.count() == 2
    roster.apply(site.console, seen, suspend_leavers=False)
    assert not roster.apply(site.console, seen, suspend_leavers=False).joiners
    assert site.station.person_with("8").name == "Ana Renamed"
    assert not site.station.person_with("007").suspended_at
    load(later, suspend=True)
    assert site.station.person_with("007").suspended_at


def test_a_first_name_is_kept_and_the_preview_says_what_it_found(site, load, preview):
    text = "Name;Vorname;Personalnummer;Karte\nHansen;Hans;1;5555\nAnn Test;Ann;2;\n"
    assert [one.name for one in load(text).joiners] == ["Hans Hansen", "Ann Test"]
    people.suspend(site.console, site.station.person_with("1").id)
    seen = preview(text)
    assert seen.summary.endswith("Listed, but suspended: 1.")
    assert seen.columns == 'Found IDs from "personalnummer" and no column of cards.'


def test_a_list_does_not_bring_back_a_lost_card(site, load):
    load(CLEAN)
    assert arrival.with_card(site.station, "04a1b2c3").reason == "use_invitation"
    people.revoke_factors(site.console, site.station.person_with("007").id, FactorKind.CARD)
    assert not load(CLEAN).changed
    assert arrival.with_card(site.station, "04a1b2c3").reason == "unknown_badge"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,id\nA,1\nB,1\n", "line 3: line 2 has the same ID"),
        ("name\nA\na\n", "line 3: line 2 has the same name"),
        ("name,id,card\nA,1,5555\nB,2,05555\n", "same card"),
        ("name,id\nA,1\nB,1.23457E+11\n", "line 3: the spreadsheet has rounded"),
        ("name,id\nA,1\n,2\n", "line 3: Type a name"),
        ("name,id\nA,1\nTotal: 1\n", "line 3: it has no ID"),
        ("name,id\n", "lists nobody"),
        ("who,id\nA,1\n", "no row names"),
        ("name\n" + "A\n" * 20_001, "over the limit"),
    ],
    ids=range(9),
)
def test_an_ambiguous_list_names_its_cause_and_imports_nobody(site, load, text, cause):
    with pytest.raises(BadSheet, match=cause):
        load(text)
    assert site.store.people.count() == 0


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.from_regex(r"[\w=\"',;<&|]+( [\w\"',;]+)?", fullmatch=True), min_size=1, max_size=4
    ),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_names_come_through_as_they_were_written(preview, names, separator, quoting):
    text = io.StringIO()
    rows = [("Name", "ID"), *((name[:100].strip(), f"x{n}") for n, name in enumerate(names))]
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    assert [(one.name, one.handle) for one in preview(text.getvalue()).joiners] == rows[1:]
