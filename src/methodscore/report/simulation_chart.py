"""A simulation's results as bars in the terminal."""

from methodscore.audit.simulations import Simulation
from methodscore.report.document.outline import Block, Group, Heading, Outline, Table, Text
from methodscore.report.document.terminal import Terminal, to_terminal

_LONGEST_BAR = 50


def chart(simulation: Simulation, terminal: Terminal) -> str:
    widest = max(len(way) for ways in simulation.results.values() for way in ways)
    length = min(_LONGEST_BAR, terminal.width - widest - len("    0.00  "))

    def bar(value: float) -> str:
        return ("█" * round(value * length)).ljust(length, "·")

    tables = [
        Table([case, "", ""], [Group([[way, f"{value:.2f}", bar(value)] for way, value in ways.items()])])
        for case, ways in simulation.results.items()
    ]
    blocks: list[Block] = [
        Heading("Simulation on synthetic data"),
        Text(simulation.setup),
        Text(f"{simulation.measure}, from 0 to 1:"),
    ]
    return "\n" + to_terminal(Outline("", "", [], [*blocks, *tables], []), terminal)
