"""Self-contained pages that print well on A4 and Letter paper, in black and white too."""

from tutor.drawing.markup import Markup, html

_STYLE = """
@page { margin: 14mm 15mm;
        @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
html { background: #fff; color: #111; font: 10.5pt/1.35 system-ui, "Segoe UI", sans-serif;
       print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { margin: 0 auto; max-width: 180mm }
@media screen { body { padding: 8mm } .new-page { border-top: 1px dashed #777; padding-top: 8mm } }
h1 { font-size: 17pt; margin: 0 0 2mm }
h2 { font-size: 12pt; margin: 4mm 0 1.5mm; break-after: avoid }
p { margin: 0 0 2mm }
table { border-collapse: collapse; width: 100% }
th, td { border-top: 1px solid #999; padding: 1.1mm 2mm 1.1mm 0; text-align: left;
         vertical-align: top; overflow-wrap: break-word }
tr, .keep { break-inside: avoid }
.new-page { break-before: page }
.columns { columns: 2; column-gap: 7mm }
.small { font-size: 9pt; color: #444 }
.box { display: inline-block; width: 3mm; height: 3mm; border: 1px solid #111; margin-right: 1.5mm;
       vertical-align: -0.4mm }
.blank { display: inline-block; min-width: 25mm; border-bottom: 1px solid #111 }
"""
BOX = html('<span class="box"></span>')
BLANK = html('<span class="blank">&nbsp;</span>')


def page(title: str, body: Markup, *, style: str = "") -> str:
    """A whole HTML document. `title` is for the tab and the name of a PDF."""
    document = html(
        '<!doctype html><html lang="en-GB"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        "<title>{}</title><style>{}</style></head><body><main>{}</main></body></html>\n",
        title,
        Markup(_STYLE + style),
        body,
    )
    return str(document)


def framed(document: str) -> Markup:
    """A page inside another, for a viewer that cannot run widgets."""
    return html(
        '<iframe sandbox title="A page to print" style="width:100%;height:440px;border:0" '
        'srcdoc="{}"></iframe>',
        document,
    )
