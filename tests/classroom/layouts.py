"""More exports, written from memory of other platforms and countries. The people are made up."""

import io
from typing import NamedTuple

import openpyxl

USUAL = [("Ann", "Lee"), ("Jörg", "Müller"), ("Zoë", "O'Neil"), ("Sam", "Patel"), ("Mia", "Rossi")]


def people(text):
    return [tuple(part.replace("_", " ") for part in each.split()) for each in text.split(",")]


class Layout(NamedTuple):
    """In `row`, {0} is the first name, {1} the last, and {n} counts."""

    top: str
    row: str
    bottom: str = ""
    encoding: str = "utf-8"  # or "xlsx", with bars between the cells
    people: list = USUAL

    @property
    def names(self):
        return [" ".join(filter(None, each)) for each in self.people]

    @property
    def data(self):
        rows = [self.row.format(*each, n=n) for n, each in enumerate(self.people, 1)]
        lines = [*self.top.splitlines(), *rows, *self.bottom.splitlines()]
        if self.encoding != "xlsx":
            return "".join(f"{line}\r\n" for line in lines).encode(self.encoding)
        book, file = openpyxl.Workbook(), io.BytesIO()
        for line in lines:
            book.active.append([int(x) if x.isdigit() else x or None for x in line.split("|")])
        book.save(file)
        return file.getvalue()


LAYOUTS = {
    "blackboard": Layout(
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"',
        '"{1}"\t"{0}"\t"s{n}x"\t"2000{n}"\t"2026-03-0{n} 10:00:00"\t"Yes"',
        '"Smith_PreviewUser"\t"Jane"\t"jsmith_previewuser"\t""\t""\t"Yes"',
        "utf-16",
    ),
    "brightspace": Layout(
        "OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator",
        "#3000{n},#u{n},{1},{0},u{n}@s.org,#",
        "#,#ZZDemo.6606,ZZStudent,ZZDemo,,#",
    ),
    "schoology": Layout(
        "First Name,Last Name,Unique User ID,Course Name,Section Name,Assignment Title,Grade",
        "{0},{1},1_700{n},Maths,7B,Quiz,8\r\n{0},{1},1_700{n},Maths,7B,Essay,7",
    ),
    "powerschool": Layout(
        "Teacher Name:,Ms Jane Smith\nClass:,Maths 7B\nAssignment Name:,Quiz\n"
        "Points Possible:,10\n\nStudent Num,Student Name,Score",
        '5000{n},"{1}, {0}",',
    ),
    "infinite campus": Layout(
        "student.studentNumber,student.lastName,student.firstName,contacts.lastName,"
        "contacts.firstName",
        "88000{n},{1},{0},{1},Pat",
    ),
    "oneroster": Layout(
        "sourcedId,status,enabledUser,role,username,givenName,familyName,middleName,email",
        "usr-{n},active,true,student,u{n},{0},{1},,u{n}@s.org",
        "usr-9,active,true,teacher,js,Jane,Smith,,js@s.org",
    ),
    "zoom": Layout(
        "Meeting ID,Topic,Start Time,User Email,Participants\n812345678,7B,03/02/2026,t@s.org,5\n\n"
        "Name (Original Name),User Email,Total Duration (Minutes),Guest",
        "{0} {1},,4{n},Yes",
    ),
    "google forms": Layout(
        "Timestamp,Email Address,Score,What are you called?,Favourite game",
        "2026/03/02 9:1{n}:00,u{n}@s.org,{n} / 10,{0} {1},Chess",
    ),
    "microsoft forms": Layout(
        "ID|Start time|Completion time|Email|Name|Your full name",
        "{n}|3/2/26 9:00|3/2/26 9:05|anonymous||{0} {1}",
        encoding="xlsx",
    ),
    "kahoot": Layout(
        "Cards quiz\nFinal Scores\nRank|Player|Total Score (points)|Correct Answers",
        "{n}|{0} {1}|9{n}00|{n}",
        "\nSwitch tabs/pages to view other result breakdown",
        "xlsx",
    ),
    "gradescope": Layout(
        "Name,SID,Email,Role",
        "{0} {1},4000{n},u{n}@s.org,Student",
        "Jane Smith,,js@s.org,Instructor\nTom Ford,,tf@s.org,TA",
    ),
    "arbor": Layout(
        "Year 7 Maths: Class List|||\nPrinted 2 March 2026\nStudent|Reg. Form|Primary Guardian|SEN",
        "{1} {0}|7B|Mrs Pat {1}|",
        "5 students",
        "xlsx",
    ),
    "pronote": Layout(
        "Élèves;Né(e) le;Sexe;Moyenne",
        "{1} {0};0{n}/03/2013;F;12,5",
        "Moyenne de la classe;;;12,5",
        "cp1252",
    ),
    "moodle in French": Layout(
        'Prénom,"Nom de famille","Numéro d’identification","Adresse de courriel","Total du cours"',
        "{0},{1},,u{n}@s.org,-",
    ),
    "canvas in Spanish": Layout(
        "Student;ID;SIS Login ID;Section;Tarea (9)\n    Points Possible;;;;10,00",
        "{1}, {0};10{n};u{n}@s.org;7B;",
        "prueba, Estudiante de;999;" + "a1b2" * 10 + ";7B;",
    ),
    "two surnames": Layout(
        "Nº;Primer apellido;Segundo apellido;Nombre;Curso",
        "{n};{1};{2};{0};1º ESO",
        "",
        "cp1252",
        people("José García López,Lucía Ruiz Díaz,Iker Sanz Gil,Inés Mora Peña,Hugo Vega Cruz"),
    ),
    "brazil": Layout(
        "Diário de classe - 7º ano\nNº;Matrícula;Nome do aluno;Nome da mãe;Situação",
        "{n};2026000{n};{0} {1};Maria {1};Ativo",
        "Total de alunos: 5",
        "cp1252",
    ),
    "magister": Layout(
        "Stamnr;Klas;Roepnaam;Tussenv.;Achternaam",
        "1000{n};1A;{0};{1};{2}",
        "",
        "cp1252",
        [
            ("Jan", "van der", "Berg"),
            ("Eva", "", "Smit"),
            ("Tim", "de", "Vries"),
            ("Noor", "", "Bakker"),
            ("Sem", "", "Visser"),
        ],
    ),
    "librus": Layout(
        "Lp.;Nazwisko i imię;Nr w dzienniku",
        "{n};{1} {0};{n}",
        "",
        "cp1250",
        people("Michał Wąs,Zofia Łęcka,Jan Kowalski,Małgorzata Żak,Piotr Śliwa"),
    ),
    "kreta": Layout(
        "Sorszám|Tanuló neve|Oktatási azonosító|Anyja neve",
        "{n}|{1} {0}|7123456789{n}|Kiss Éva",
        "Osztályátlag",
        "xlsx",
        people("Anna Nagy,Bence Tóth,Réka Szabó,Máté Varga,Lili Kovács"),
    ),
    "estonia": Layout("Eesnimi;Perekonnanimi", "{0};{1}"),
    "wilma": Layout("Oppilaan nimi\tLuokka\tHuoltaja", "{1} {0}\t7B\t{1} Pat"),
    "e-okul": Layout(
        "S.No;Öğrenci No;Adı;Soyadı;Cinsiyeti",
        "{n};10{n};{0};{1};Kız",
        "Kız Öğrenci Sayısı : 5;;;;",
        "cp1254",
        people("Ayşe Yılmaz,Çağla Şahin,Elif Doğan,İrem Aydın,Gül Kılıç"),
    ),
    "russia": Layout(
        "№;Фамилия;Имя;Отчество;Класс",
        "{n};{1};{0};Ивановна;7Б",
        "",
        "cp1251",
        people("Анна Иванова,Мария Петрова,Ольга Смирнова,Вера Козлова,Нина Попова"),
    ),
    "greece": Layout(
        "Α/Α;Επώνυμο;Όνομα;Όνομα πατέρα",
        "{n};{1};{0};Νίκος",
        "",
        "cp1253",
        people("Μαρία Παππά,Ελένη Νικολάου,Άννα Γεωργίου,Σοφία Δήμου,Ζωή Ιωάννου"),
    ),
    "japan": Layout(
        "出席番号,氏名,ふりがな,性別",
        "{n},{0}　{1},やまだ,女",
        "",
        "cp932",
        people("山田 花子,佐藤 美咲,鈴木 陽菜,高橋 結衣,田中 葵"),
    ),
    "china": Layout(
        "七年级二班花名册\n序号,学号,姓名,性别",
        "{n},2026000{n},{0},女",
        "合计,5,,",
        "gbk",
        people("王芳,李雷,韩梅梅,张伟,刘洋"),
    ),
    "vietnam": Layout(
        "DANH SÁCH LỚP 7A\nSTT|Họ và đệm|Tên|Ngày sinh",
        "{n}|{0}|{1}|0{n}/03/2013",
        "",
        "xlsx",
        people("Nguyễn_Văn An,Trần_Thị Bình,Lê_Minh Châu,Phạm_Thu Dung,Võ_Quốc Huy"),
    ),
    "noor": Layout(
        "م|رقم الهوية|اسم الطالب|الصف",
        "{n}|110000000{n}|{0} {1}|الأول",
        "",
        "xlsx",
        people("أحمد علي,محمد حسن,عمر خالد,يوسف سالم,زيد ناصر"),
    ),
    "pasted from a document": Layout("Our class this year", "• {0} {1}", "\nUpdated 2 March"),
}
