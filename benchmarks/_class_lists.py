"""Small class lists in several languages, each with the code page that its Excel saves in."""

from random import Random

# The code page, the heading, some given names and some surnames.
LANGUAGES = {
    "English": (
        "cp1252",
        "Name",
        "Ann Bo Oliver Amelia Harry Jack Emily Noah Grace Zoë Chloé José",
        "Lee Smith Jones Taylor Brown Wilson Evans Khan Patel Walker O’Neil Müller",
    ),
    "German": (
        "cp1252",
        "Name",
        "Jürgen Jörg Lena Paul Sören Mia Käthe Finn Özlem Lukas",
        "Müller Schäfer Weiß Schmidt Köhler Becker Groß Wagner Krüger Hoffmann",
    ),
    "French": (
        "cp1252",
        "Élève",
        "Léa Chloé Hugo Anaïs François Émile Inès Louis Jérôme Noël",
        "Lefèvre Martin Dubois Bézier Moreau Côté Petit Müller Lemaître Roux",
    ),
    "Spanish": (
        "cp1252",
        "Nombre",
        "José María Lucía Álvaro Sofía Iñigo Pablo Raúl Carmen Ángela",
        "García Núñez Pérez López Muñoz Ruiz Sánchez Ibáñez Torres Gómez",
    ),
    "Portuguese": (
        "cp1252",
        "Nome",
        "João Inês Conceição André Luís Ana Tomás Vitória Pedro Simão",
        "Gonçalves Araújo Silva Simões Magalhães Costa Brandão Sá Santos Patrício",
    ),
    "Danish": (
        "cp1252",
        "Navn",
        "Søren Åse Bjørn Freja Mads Jørgen Ida Kåre Emil Lærke",
        "Møller Sørensen Kjær Nielsen Østergård Hansen Bæk Lund Jørgensen Holm",
    ),
    "Polish": (
        "cp1250",
        "Uczeń",
        "Michał Łukasz Zofia Małgorzata Paweł Anna Józef Jakub Bożena Kacper",
        "Wąs Wiśniewski Nowak Dąbrowska Wójcik Zieliński Król Mazur Woźniak Żak",
    ),
    "Czech": (
        "cp1250",
        "Jméno",
        "Jiří Tomáš Eliška Ondřej Tereza Lukáš Věra Jan Zdeněk Anežka",
        "Novák Dvořák Černý Svoboda Procházka Kučera Veselý Horák Němec Růžička",
    ),
    "Turkish": (
        "cp1254",
        "Adı Soyadı",
        "Ayşe Çağla Mehmet Gül İbrahim Elif Barış Ömer Yiğit Zeynep",
        "Yılmaz Şahin Kaya Öztürk Doğan Çelik Aydın Demir Kılıç Arslan",
    ),
    "Ukrainian": (
        "cp1251",
        "Учень",
        "Олена Андрій Софія Тарас Марія Іван Юлія Богдан Євген Оксана",
        "Шевченко Коваль Бондар Мельник Ткаченко Кравець Олійник Лисенко Гнатюк Мороз",
    ),
    "Russian": (
        "cp1251",
        "Имя",
        "Анна Иван Мария Пётр Ольга Дмитрий Елена Сергей Юлия Никита",
        "Иванова Смирнов Кузнецова Попов Соколов Лебедева Козлов Новикова Морозов Волков",
    ),
    "Greek": (
        "cp1253",
        "Όνομα",
        "Μαρία Γιώργος Ελένη Νίκος Σοφία Δημήτρης Άννα Κώστας",
        "Παπαδάκης Νικολάου Γεωργίου Οικονόμου Βλάχος Μακρή Αλεξίου Παππάς",
    ),
    "Hebrew": ("cp1255", "שם", "נועה דוד תמר יוסף מאיה איתי", "כהן לוי מזרחי פרץ ביטון אברהם"),
    "Arabic": ("cp1256", "الاسم", "محمد فاطمة أحمد مريم علي ليلى", "حسن خليل منصور حداد سعيد يوسف"),
    "Japanese": ("cp932", "氏名", "太郎 花子 さくら 健太 美咲 翔", "佐藤 鈴木 高橋 田中 伊藤 渡辺"),
    "Chinese": ("gb18030", "姓名", "伟 芳 秀英 敏 静 强", "王 李 张 刘 陈 杨"),
    "Taiwanese": ("cp950", "姓名", "志明 淑芬 家豪 雅婷 怡君 俊傑", "陳 林 黃 張 李 劉"),
    "Korean": ("cp949", "이름", "민준 서연 지우 하은 도윤 수빈", "김 이 박 최 정 강"),
}
_UNSPACED = ("Chinese", "Taiwanese", "Korean")


def people(language: str, luck: Random, count: int) -> list[str]:
    _, _, given, surnames = LANGUAGES[language]
    form = {"Japanese": "{1} {0}"}.get(language, "{1}{0}" if language in _UNSPACED else "{0} {1}")
    every = [form.format(first, last) for first in given.split() for last in surnames.split()]
    return luck.sample(every, count)


def class_list(language: str, luck: Random, count: int) -> str:
    """A heading and `count` names, with or without ids and a last line end."""
    rows = [LANGUAGES[language][1], *people(language, luck, count)]
    if luck.random() < 0.5:
        rows = [f"{row};{100 + number if number else 'ID'}" for number, row in enumerate(rows)]
    return "\r\n".join(rows) + luck.choice(["", "\r\n"])
