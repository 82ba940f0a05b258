import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.classroom.layouts import LAYOUTS
from tutor import TutorError
from tutor.classroom.rosters import account, sheets
from tutor.classroom.rosters.roster import Corrections, roster_bytes, understand
from tutor.engine.names import words

EXPORTS = sorted((Path(__file__).parents[1] / "fixtures/classroom/exports").iterdir())
PEOPLE = ["Ann Lee", "Jörg Müller", "Zoë O'Neil", "Sam Patel"]
CLASS = ["Zoë Müller", "José García", "Ann Lee"]
TWO_COLUMNS = "First name,Last name\nZoë,Müller\nJosé,García\nAnn,Lee\n"


def names(data):
    data = data.encode() if isinstance(data, str) else data
    return [learner.name for learner in understand(data, "roster.csv").learners]


def workbook(*tables):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in tables:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        TWO_COLUMNS,
        TWO_COLUMNS.replace(",", ";").replace("\n", "\r\n"),
        TWO_COLUMNS.replace(",", "\t").replace("\n", "\r"),
        "sep=;\n" + TWO_COLUMNS.replace(",", ";"),
        "Class 7b, autumn term\n\n" + TWO_COLUMNS.replace("\nAnn", "\n,\n\nAnn") + "Total: 3,\n",
        "Students,\n" + TWO_COLUMNS,
        "Nr;Name;Vorname\n1;Müller;Zoë\n2;García;José\n3;Lee;Ann",
        "SURNAME,Form,FORENAME\nMüller,7b,Zoë\nGarcía,7b,José\nSURNAME,Form,FORENAME\nLee,7b,Ann",
        "Nombre,Apellidos\nZoë,Müller\nJosé,García\nAnn,Lee",
        "Teacher name,Student name\nMr X,Zoë  Müller\nMr X,José\xa0García\nMr X, Ann Lee ",
        "Name,Surname\nZoë Müller,Müller\nJosé García,García\nAnn Lee,Lee",
        "Student,ID\n  Points Possible,\nZoë Müller,1\nJosé García,2\nAnn Lee,3",
        "Name;;\nZoë Müller;7b;\nJosé García;7b;\nAnn Lee;7b;",
        "ID,Name\n1,Zoë Müller\n2,José García\n1,Zoë Müller\n3,Ann Lee",
        "Zoë Müller\nJosé García\nAnn Lee",
        "Students\nName\nZoë Müller\nClass 7c\nName\nJosé García\nAnn Lee",
        "Zoë,Müller,Student\nJosé,García,Student\nAnn,Lee,Student",
        "Student,ID,Section,Q\nMögl. Punkte,,,5\nZoë Müller,1,a,\nJosé García,2,a,\nAnn Lee,3,a,",
        "Name\n,\nZoë Müller\nJosé García\nAnn Lee\n,,",
        "Class 7b\nZoë Müller\nJosé García\nAnn Lee",
        "Our class\n1,Zoë,Müller,z@x.org\n2,José,García,j@x.org\n3,Ann,Lee,a@x.org",
    ],
)
def test_layouts(text):
    assert names(text) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    assert names(TWO_COLUMNS.encode(encoding)) == CLASS


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1251", "Анна Иванова"), ("cp1252", "Åse Søndergård O’Neil")],
)
def test_other_alphabets_in_old_code_pages(encoding, name):
    assert names(f"Name\n{name}".encode(encoding)) == [name]


@pytest.mark.parametrize("text", ['Name\n"Lee, Ann"\n"Ek, Bo"', "Name\nLee, Ann\nEk, Bo"])
def test_a_comma_in_a_single_column_is_part_of_the_name(text):
    assert names(text) == ["Lee, Ann", "Ek, Bo"]


def test_a_workbook_with_a_cover_sheet_and_a_title():
    rows = [["Class list"], [], ["ID", "Last name", "First name"], [7, "Lee", "Ann"], [], [8, "Ek"]]
    found = understand(workbook([["Exported on Monday"]], rows), "class.xlsx").learners
    assert [(each.name, each.id) for each in found] == [("Ann Lee", "7"), ("Ek", "8")]


def test_a_name_that_a_workbook_took_for_a_formula_is_kept():
    assert names(workbook([["Name"], ["=1+1"], ['=IF(B3="","",B3)'], ["Ann"]])) == ["=1+1", "Ann"]


def test_namesakes_stay_apart():
    found = understand(b"Name\nAnn Lee\nann lee\n", "roster.csv").learners
    assert [each.label for each in found] == ["Ann Lee", "ann lee (2)"]
    assert found[0].key != found[1].key


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(sheets.UNPACKED_LIMIT + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "it has no names"),
        (lambda: b"Name\n\n", "it has no names"),
        (lambda: b"Name" + b",x" * 2000 + b"\nAnn", "more than 2,000 columns"),
        (lambda: workbook([["Name", *"x" * 2000], ["Ann"]]), "more than 2,000 columns"),
        (lambda: b'Name\n"Ann\nBo\nCy\n', "quotation mark"),
        (lambda: b"\xd0\xcf\x11\xe0 old", "save it as .xlsx or .csv"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a table of names"),
        (lambda: workbook([["Name"], ["Ann"]])[:-200], "damaged"),
        (lambda: b"Name\n" + b"Ann\n" * 5001, "more than 5000"),
        (bomb, "unpacks to more than 20 MiB"),
    ],
)
def test_refusals_name_the_file_and_the_cause(make, cause):
    with pytest.raises(TutorError, match=f"roster.csv.*{cause}"):
        names(make())


def test_the_size_limit(tmp_path):
    (tmp_path / "big.csv").write_bytes(b"a" * (sheets.SIZE_LIMIT + 1))
    with pytest.raises(TutorError, match="at most 2 MiB"):
        roster_bytes(tmp_path / "big.csv")


def whole_names(people):
    return sorted(sorted(words(name)) for name in people)


@pytest.mark.parametrize("known", [[], ["jorg muller"], ["Ann", "Jörg", "Nobody"], PEOPLE[:3]])
@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name)
def test_real_exports_with_and_without_hand_ins(path, known):
    learners = understand(path.read_bytes(), path.name, known).learners
    assert whole_names(each.name for each in learners) == whole_names(PEOPLE)
    assert all(each.id for each in learners) or not path.name.startswith(("moodle", "canvas"))


@pytest.mark.parametrize("hand_ins", [0, 3])
@pytest.mark.parametrize("name", LAYOUTS)
def test_other_platforms_and_languages(name, hand_ins):
    layout = LAYOUTS[name]
    chosen = Corrections(encoding="cp1250" if layout.encoding == "cp1250" else "")
    found = understand(layout.data, name, layout.names[1 : 1 + hand_ins], chosen)
    if (name, hand_ins) == ("vietnam", 0):  # nothing tells its second column from any other
        assert account.is_a_guess(found)
    else:
        assert whole_names(each.name for each in found.learners) == whole_names(layout.names)


def test_the_hand_ins_overrule_a_heading_in_any_language():
    data = b"Name,Qq,Zz,Klasse\nMary Hill,Lee,Ann,7b\nTom Ford,Ek,Bo,7b\nJo Marsh,Ng,Cy,7b"
    found = understand(data, "r.csv", ["Bo Ek"])
    assert [each.name for each in found.learners] == ["Ann Lee", "Bo Ek", "Cy Ng"]
    assert 'columns C "Zz" and B "Qq" (by matching the hand-ins)' in account.reading(found)


def test_a_guess_says_so_and_can_be_corrected():
    data = b"Red,Ann,Lee\nBlue,Bo,Ek"
    assert account.is_a_guess(understand(data, "r.csv"))
    found = understand(data, "r.csv", corrections=Corrections(names=("b", "C"), leave_out=("2",)))
    assert [each.name for each in found.learners] == ["Ann Lee"]
    assert not account.is_a_guess(found)


def test_a_row_with_an_address_and_no_name_is_reported_and_can_be_kept():
    data = b"Name,Email\nAnn Lee,a@s.org\n,b@s.org"
    (entry,) = account.left_out(understand(data, "r.csv"))
    assert entry.doubtful and "b@s.org" in account.row_text(entry)
    assert understand(data, "r.csv", (), Corrections(keep=("3",))).learners[1].name == "b@s.org"


def test_an_absent_learner_with_no_address_or_a_name_like_a_total_stays():
    data = "Name,Email\nAnn Lee,a@s.org\nMax Mean,m@s.org\nMadonna,d@s.org\nBo Ek,"
    assert names(data) == ["Ann Lee", "Max Mean", "Madonna", "Bo Ek"]


def test_a_first_line_that_is_taken_for_a_title_is_asked_about():
    (entry,) = account.left_out(understand(b"Madonna\nAnn Lee\nBo Ek\nCy Ng", "r.txt"))
    assert entry.doubtful


def test_names_that_resemble_headings_or_numbers():
    assert names("Ann Lee\nAdi Cohen\nBo Ek") == ["Ann Lee", "Adi Cohen", "Bo Ek"]
    assert names("Ann,Lee\nBo,Child\nCy,Ng") == ["Ann Lee", "Bo Child", "Cy Ng"]
    assert names("Name,Note\nPupil 1,Shy\nPupil 2,Keen") == ["Pupil 1", "Pupil 2"]


def test_names_are_found_in_the_2000th_column():
    rows = [[*(f"Q{n}" for n in range(1999)), "Name"], [*[1] * 1999, "Ann Lee"]]
    assert names(workbook(rows)) == ["Ann Lee"]
    assert names("\n".join(",".join(map(str, row)) for row in rows)) == ["Ann Lee"]


def test_sheets_of_one_class_are_merged_and_those_of_two_are_not():
    one, other = ([["Name"], *([name] for name in each)] for each in (CLASS, PEOPLE))
    assert names(workbook(one, one)) == CLASS
    assert names(workbook(one, other)) == CLASS + PEOPLE
    found = understand(workbook(one, other), "r.xlsx", (), Corrections(sheets=("sheet1",)))
    assert [each.name for each in found.learners] == PEOPLE
    assert "Sheets left out: Sheet." in account.reading(found)


def test_repeated_headings_are_a_second_list_only_if_a_hand_in_or_a_gap_says_so():
    data = b"Name,Email,Name,Email\nAnn Lee,a@s.org,Kim Lee,k@s.org\nBo Ek,b@s.org,Jo Ek,j@s.org\n"
    for handed_in, learners in ((["Ann Lee"], 2), (["Ann Lee", "Jo Ek"], 4)):
        assert len(understand(data, "roster.csv", handed_in).learners) == learners


@pytest.mark.parametrize(
    "data",
    [
        (EXPORTS[0].parents[1] / "cases" / "stray-quote.csv").read_bytes(),
        'Name,ID,Set\nAnn Lee,1,7B\nBo Ek,2,"7B\nCy Ng,3,7B\nDi Wu,4,7B"\n',
        'Name;Set\r\nAnn Lee;red\r\nBo Ek;"\r\nCy Ng;"\r\n',
        'Name,ID\nAnn Lee,1\n"Bo Ek,2\n"Ng, Cy",3\n',
        'Name\nAnn Lee\n"Bo Ek\nCy Ng"\nDi Wu\n',
        'Name,ID,Note\nDi Wu,4,\nAnn Lee,1,"late\nBo Ek,2,\nSam Patel,3,row 5"\n',
        'Name,ID\nAnn Lee,1\nBo Ek,"2\nCy Ng,3\n',
    ],
)
def test_a_stray_quotation_mark_is_refused_by_its_line(data):
    with pytest.raises(TutorError, match="quotation mark is not closed in line 3"):
        names(data)


def test_a_cell_may_run_over_several_lines():
    data = 'Name,"Home\naddress"\nAnn Lee,"1 High St\nLeeds, UK"\nBo Ek,"A ""big""\n\nhouse"\n'
    assert names(data) == ["Ann Lee", "Bo Ek"]


@pytest.mark.parametrize("known", [[], ["Beth Lee", "Bo Ek"], ["Elizabeth Ray", "Bo Ek"]])
@pytest.mark.parametrize(
    "headings",
    [
        "Legal Forename,Preferred Forename,Legal Surname,Preferred Surname,Middle name(s)",
        "First name,Known as,Last name,Chosen surname,Middle name",
        "Prénom,Prénom usuel,Nom,Nom d'usage,Deuxième prénom",
    ],
)
def test_the_name_in_use_is_shown_and_the_others_are_kept(headings, known):
    data = f"{headings}\nElizabeth,Beth,Ray,Lee,Jo\nBo,,Ek,,\nCy,Cy,Ng,Ng,\n".encode()
    found = understand(data, "r.csv", known).learners
    assert [each.name for each in found] == ["Beth Lee", "Bo Ek", "Cy Ng"]
    assert sorted(found[0].all_words) == ["beth", "elizabeth", "jo", "lee", "ray"]
