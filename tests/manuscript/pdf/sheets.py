"""Draws the PDFs that these tests read."""

from io import BytesIO
from textwrap import wrap

from reportlab.pdfgen.canvas import Canvas

from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.reader import read_pdf

WIDTH, HEIGHT = 595, 842
ROMAN, BOLD, ITALIC = "Times-Roman", "Times-Bold", "Times-Italic"
COHORT = (
    "We included consecutive adults who had a scan of the chest at one hospital and were followed for "
    "two years afterwards. Those with earlier surgery or with severe artefacts were left out of the study, "
    "and the others were drawn at random into a set for training and a set for testing, "
    "which stayed sealed until the end."
)
MODEL = (
    "The model was a logistic regression on the features that remained after selection, and its penalty was "
    "chosen within the training set alone. It was then applied once to the test set, without any change to "
    "its coefficients or to the threshold that had been fixed in advance."
)
FINDING = (
    "The model separated the two groups well in both sets, and it was better than the clinical score in "
    "every subgroup that we had named in the protocol before the first of the scans was read."
)


class Sheets:
    """A PDF, drawn from the top of each page down."""

    def __init__(self, **options):
        self._file = BytesIO()
        self.canvas = Canvas(self._file, pagesize=(WIDTH, HEIGHT), invariant=True, **options)
        self.y = 130
        self.baselines = []

    def put(self, x, y, text, font=ROMAN, size=10):
        """Returns where the text ends."""
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, HEIGHT - y, text)
        return x + self.canvas.stringWidth(text, font, size)

    def lines(self, texts, x=90, font=ROMAN, size=10, leading=12):
        for text in texts:
            self.put(x, self.y, text, font, size)
            self.baselines.append(self.y)
            self.y += leading
        return self

    def paragraph(self, text, width=95, leading=12, **options):
        self.lines(wrap(text, width), leading=leading, **options)
        self.y += 8
        return self

    def heading(self, text, font=BOLD, size=12, x=90):
        return self.lines([text], x, font, size, 20)

    def styled(self, *parts, x=90):
        """One line of (text, font, size, rise)."""
        for text, font, size, rise in parts:
            x = self.put(x, self.y - rise, text, font, size)
        self.y += 12
        return self

    def table(self, rows, columns=(90, 230, 320, 410), size=8):
        for row in rows:
            for x, cell in zip(columns, row, strict=False):
                self.put(x, self.y, cell, size=size)
            self.y += 13
        self.y += 20
        return self

    def turn(self):
        self.canvas.showPage()
        self.y, self.baselines = 130, []
        return self

    def data(self):
        self.canvas.save()
        return self._file.getvalue()

    def read(self):
        return read_pdf(self.data(), "paper.pdf")


def texts(content, kind=Kind.TEXT):
    return [block.text for block in content.blocks if block.kind is kind]


def outline(content):
    return [(block.level, block.text) for block in content.blocks if block.kind is Kind.HEADING]
