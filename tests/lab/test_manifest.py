import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayso.lab.manifest import read_manifest
from sayso.sheet import BadSheet, as_text

CLEAN = [
    ["path", "speaker", "role", "text"],
    ["a, b/1.wav", "Zoë; 1", "enroll", ""],
    ["2.wav", "007", "probe", "0412"],
]
reuses_the_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def read(folder, content):
    (folder / "m.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_manifest(folder / "m.csv")


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@reuses_the_folder
@given(
    separator=st.sampled_from(",;\t|"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    mark=st.sampled_from(["", "\ufeff"]),
    title=st.sampled_from([[], [["Recordings, March"], []], [["sep=;"]]]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    order=st.permutations(range(4)),
    spare=st.sampled_from([[], ["", ""]]),
)
def test_it_reads_the_same_however_a_spreadsheet_saves_it(
    tmp_path, separator, newline, quoting, mark, title, case, order, spare
):
    header, *rows = ([*row[:2], f" {case(row[2])} ", row[3]] for row in CLEAN)
    table = [[row[i] for i in order] + spare for row in (list(map(case, header)), *rows)]
    table = [*title, table[0], [], table[1], [""] * 4, table[2], []]
    content = mark + saved(table, delimiter=separator, lineterminator=newline, quoting=quoting)
    assert read(tmp_path, content) == read(tmp_path, saved(CLEAN))


@pytest.mark.parametrize(
    "text",
    [
        "4120",
        "4 1 2 0",
        "41-20",
        "4120.0",
        "4120,00",
        "4.120",
        "4,1,2,0",
        "4,120",
        "'4120",
        '="4120"',
    ],
)
def test_digits_survive_a_spreadsheets_formatting(tmp_path, text):
    assert read(tmp_path, saved([CLEAN[0], ["a.wav", "a", "probe", text]]))[0].text == "4120"


def test_windows_paths_are_found_and_kept_as_written(tmp_path):
    (entry,) = read(tmp_path, "path,speaker,role\nsub\\a.wav,a,probe")
    assert (entry.path, entry.file) == ("sub\\a.wav", tmp_path / "sub" / "a.wav")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no row names all of the columns path, speaker, role"),
        ("path,speaker,role,role\na,b,probe,enroll", "role is there twice"),
        ("path,speaker,role\na,b,test", 'line 2: the role "test"'),
        ("path,speaker,role\n\na,,probe", "line 3: its speaker is empty"),
        ("path,speaker,role\na,b,probe,c", "line 2: it has more cells"),
        ("path,speaker,role,text\na,b,probe,4.12E+09", "format the column as text"),
        ("path,speaker,role\na,ann,enroll\nb,Ann,probe", "may be one speaker"),
        ("path,speaker,role\na,Zoë,probe".encode("utf-16"), "CSV UTF-8"),
    ],
)
def test_what_is_ambiguous_is_named(tmp_path, content, cause):
    with pytest.raises(BadSheet, match=cause):
        read(tmp_path, content)


@reuses_the_folder
@given(st.text(',;"\n\r\0 probe01', max_size=60))
def test_any_text_is_read_or_refused_plainly(tmp_path, body):
    try:
        entries = read(tmp_path, f"path,speaker,role\n{body}")
    except BadSheet as refusal:
        assert "m.csv" in str(refusal)
    else:
        assert all(entry.path and entry.speaker for entry in entries)


@given(st.text("=+-@'\tab", max_size=5))
def test_no_cell_is_written_as_a_formula(cell):
    assert not as_text(cell).startswith(tuple("=+-@\t"))
    assert as_text(cell).endswith(cell)
