"""Every command, once: the bindings, the help page and the command palette are made from this table."""

from typing import NamedTuple

from methodscore.tui.widgets.text import Paragraph, heading


class Command(NamedTuple):
    keys: str
    shown: str
    help: str


GROUPS: dict[str, dict[str, Command]] = {
    "Answer": {
        "accept": Command("enter", "enter", "Accept the suggestion and move on"),
        "yes": Command("y,Y", "y", "Yes; confirm a finding"),
        "no": Command("n,N", "n", "No; dismiss a finding"),
        "partial": Command("p", "p", "Partial"),
        "na": Command("x", "x", "Not applicable"),
        "clear": Command("backspace,delete", "backspace", "Take the answer back; reopen a finding"),
        "comment": Command("c", "c", "Comment; reword a finding's question"),
        "come_back": Command("b", "b", "Mark to come back to"),
        "accept_all": Command("A", "A", "Accept all confident suggestions, after a look at them"),
        "undo": Command("u,ctrl+z", "u", "Undo"),
        "redo": Command("U,ctrl+y", "U", "Redo"),
        "explain": Command("i", "i", "Explain the item or finding, with examples"),
    },
    "Move": {
        "down": Command("down,j", "↓", "Next row, or down in the active pane"),
        "up": Command("up,k", "↑", "Previous row, or up in the active pane"),
        "first": Command("home", "home", "To the top"),
        "last": Command("end", "end", "To the bottom"),
        "next_open": Command("space", "space", "Next unanswered or marked row"),
        "next_tab": Command("right", "→", "Next tab"),
        "previous_tab": Command("left", "←", "Previous tab"),
        "next_pane": Command("tab", "tab", "Make the next pane active, to scroll it or pick a sentence"),
        "previous_pane": Command("shift+tab", "shift+tab", "Make the previous pane active"),
        "back": Command("escape", "esc", "Back to the list, then to the checklist"),
    },
    "Read": {
        "next_evidence": Command("e", "e", "Next passage of evidence"),
        "previous_evidence": Command("E", "E", "Previous passage of evidence"),
        "attach": Command("a", "a", "Attach the highlighted sentence as evidence, or remove it"),
        "page_down": Command("pagedown", "page down", "Read on"),
        "page_up": Command("pageup", "page up", "Read back"),
        "search": Command("slash,ctrl+f", "/", "Search the manuscript"),
        "next_match": Command("right_square_bracket,f3", "]", "Next match"),
        "previous_match": Command("left_square_bracket", "[", "Previous match"),
        "outline": Command("g", "g", "Go to a section or table"),
        "table": Command("t", "t", "Show the nearest table at full width"),
        "open_file": Command("o", "o", "Open the PDF at this page, for figures"),
        "warnings": Command("w", "w", "What could not be read of the manuscript"),
    },
    "Finish": {
        "findings": Command("f", "f", "Findings of data leakage"),
        "add_finding": Command("plus", "+", "Add a finding of your own, on the highlighted sentence"),
        "severity": Command("m", "m", "Make your own finding major or minor"),
        "report": Command("r", "r", "Overall comments, recommendation and reports"),
        "recommend": Command("R", "R", "Recommend a decision to the editor"),
        "copy": Command("C", "C", "Copy the review text to the clipboard"),
    },
    "Other": {
        "checklists": Command("l", "l", "Add a checklist"),
        "supplement": Command("S", "S", "Add or remove a supplement"),
        "save_elsewhere": Command("s", "s", "Save the review elsewhere"),
        "theme": Command("T", "T", "Switch between light and dark"),
        "help": Command("question_mark,f1", "?", "Help"),
        "quit": Command("q,Q,ctrl+c", "q", "Quit; the same command resumes"),
    },
}
COMMANDS = {name: command for group in GROUPS.values() for name, command in group.items()}
_SIGNS = {
    "answers": "✓ yes   ✗ no   ◐ partial   – not applicable   · unanswered",
    "marks": "⚠ finding   ✎ comment   ⚑ come back   ↻ changed since you answered",
    "text": "▌ highlighted   ┆ other evidence   + attached   ! quoted by a finding",
}


def help_page() -> list[Paragraph]:
    page = [
        Paragraph("Read the highlighted passage, then press y or n, or enter to accept the suggestion."),
        Paragraph("Every key is saved at once. The mouse works too, and ctrl+p finds any command by name."),
    ]
    for title, group in GROUPS.items():
        page += heading(title)
        page += [Paragraph(one.help, lead=f"{one.shown:>10}  ", lead_tone="key") for one in group.values()]
    page += heading("Signs")
    return page + [
        Paragraph(signs, lead=f"{where:>10}  ", lead_tone="key") for where, signs in _SIGNS.items()
    ]
