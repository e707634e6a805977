"""What LaTeX's and the publishers' commands mean for the text. "{" is an argument, "[" an optional one."""


def _each(names: str, arguments: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), arguments)


LEVELS = {"chapter": 1, "section": 2, "bmhead": 2, "bmsection": 2, "subsection": 3, "subsubsection": 4}
LEVELS |= {"paragraph": 5, "subparagraph": 6}
TITLES = ("title", "Title")
CITATIONS = _each(
    "cite citep citet citealp citealt citenum citeauthor autocite parencite textcite supercite upcite", "*[[{"
)
CROSS_REFERENCES = _each("ref eqref autoref cref Cref nameref pageref", "*{")
# Commands and environments that stand for a section. MDPI and Springer Nature use the commands.
SECTIONS = {
    **_each("abstract Abstract", "Abstract"),
    **_each("keyword keywords Keywords IEEEkeywords", "Keywords"),
    **_each("acknowledgments acknowledgements acknowledgment acknowledgement acks ack", "Acknowledgements"),
    "highlights": "Highlights",
    "funding": "Funding",
    "authorcontributions": "Author contributions",
    "institutionalreview": "Institutional review board statement",
    "informedconsent": "Informed consent statement",
    "dataavailability": "Data availability",
    "codeavailability": "Code availability",
    "conflictsofinterest": "Conflicts of interest",
    "supplementary": "Supplementary materials",
    "thebibliography": "References",
    **_each("IEEEbiography IEEEbiographynophoto", "Biography"),
}
SECTION_ENVIRONMENTS = {**SECTIONS, "methods": "Methods", "addendum": "Additional information"}
# Neither these commands nor their arguments are part of the text.
SILENT = {
    **_each(
        "documentclass usepackage RequirePackage includegraphics label index vspace hspace bibliographystyle "
        "bibliography addbibresource nocite pagestyle thispagestyle pagenumbering color rowcolor cellcolor "
        "arrayrulecolor cline hhline todo deleted DIFdel DIFdelFL sout st phantom hphantom vphantom author "
        "Author affil affiliation address institute email ead date journal "
        "titlerunning authorrunning cortext "
        "fntext tnotetext corref fnref tnoteref equalcont orcid shorttitle "
        "shortauthors graphicspath hypersetup "
        "captionsetup linespread setstretch doi history corresp ccsdesc IEEEpubid noalign rowfont tag "
        "appendixtitles reftitle externalbibliography pacs modulolinenumbers "
        "tnotemark cormark fnmark credit authormark authornote authornotemark Description journaltitle DOI "
        "copyrightyear pubyear access appnotes firstpage editor received accepted",
        "*[{",
    ),
    **_each("setlength addtolength setcounter addtocounter markboth fontsize rule newcolumntype", "[{{"),
    **_each("definecolor addcontentsline specialrule newenvironment renewenvironment", "{[{{"),
    **_each("input include", "{"),
    **_each("toprule midrule bottomrule addlinespace printbibliography", "["),
}
# Only the last argument is text.
WRAPPERS = {
    **_each("textcolor colorbox scalebox rotatebox parbox raisebox hyperlink hypertarget adjustbox", "[{{"),
    **_each("multicolumn resizebox", "*{{{"),
    "multirow": "[{[{[{",
    **_each("makecell shortstack added hyperref makebox subfloat subfigure", "[[{"),
    **_each("mbox text mathrm textrm", "{"),
}
# Only the first is.
FIRST_ARGUMENT = {"replaced": "[{{", "texorpdfstring": "{{"}
EMPHASIS = _each("textbf textit emph underline textsc", "{")
JOINED = {**_each("frac dfrac tfrac nicefrac", "/"), **_each("SI qty", " "), **_each("numrange", "–")}
NOTES = _each("footnote footnotetext tablefootnote thanks tfootnote", "[{")
ARGUMENTS = {
    **_each(" ".join((*LEVELS, *TITLES, "caption")), "*[{"),
    **_each(" ".join(JOINED), "[{{"),
    **_each("textsuperscript url", "{"),
    **_each(" ".join(SECTIONS), "[{"),
    **CITATIONS,
    **CROSS_REFERENCES,
    **SILENT,
    **WRAPPERS,
    **FIRST_ARGUMENT,
    **EMPHASIS,
    **NOTES,
    "href": "{{",
    "captionof": "{[{",
    "bibitem": "[{",
    "item": "[",
    "\\": "*",
}
# A draft may restyle these, but their meaning stays.
STRUCTURAL = {*LEVELS, *TITLES, *SECTIONS, *CITATIONS, *CROSS_REFERENCES, "caption", "item", "url", "href"}
SIGNS = {
    **_each("\\ newline linebreak quad qquad hfill , ; : > enspace thinspace", " "),
    **_each("- / ! @ today maketitle left right", ""),
    **_each("sep and", ", "),
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "ackname": "Acknowledgements",
    "discintname": "Disclosure of interests",
    "onedot": ".",
    "gets": "←",
    "tesla": "T",
    "second": "s",
    "kilo": "k",
    "volt": "V",
    "ampere": "A",
    "degree": "°",
    "hertz": "Hz",
    "percent": "%",
    "milli": "m",
    "centi": "c",
    "micro": "µ",
    "metre": "m",
    "meter": "m",
    "circ": "°",
    "textless": "<",
    "textgreater": ">",
    "le": "≤",
    "ge": "≥",
    "etal": "et al.",
    "checkmark": "✓",
}

TABLES = {
    **_each("tabular longtable supertabular tblr", "[{"),
    **_each("tabular* tabularx tabulary xltabular", "{[{"),
}
FLOATS = {
    **_each("figure figure* table table* sidewaystable sidewaystable* sidewaysfigure algorithm", "["),
    **_each("wrapfigure wraptable", "[{[{"),
}
LISTS = _each("itemize enumerate description tablenotes algorithmic threeparttable", "[")
ENVIRONMENTS = {
    **TABLES,
    **FLOATS,
    **LISTS,
    **_each("minipage subfigure subtable multicols adjustbox spacing array thebibliography", "[{"),
    **_each("IEEEbiography IEEEbiographynophoto", "[{"),
    "adjustwidth": "{{",
}
