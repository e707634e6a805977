"""A simulation's results as bars in the terminal."""

from methodscore.audit.simulations import Simulation
from methodscore.report.document.outline import Block, Group, Heading, Outline, Table, Text
from methodscore.report.document.terminal import Terminal, to_terminal

_SHORTEST_BAR, _LONGEST_BAR = 15, 50


def chart(simulation: Simulation, terminal: Terminal) -> str:
    widest = max(len(name) for case, ways in simulation.results.items() for name in (case, *ways))
    length = min(_LONGEST_BAR, max(_SHORTEST_BAR, terminal.width - widest - len("  0.00  ")))

    def bar(value: float) -> str:
        return ("█" * round(value * length)).ljust(length, "·")

    groups = [
        Group([[way, f"{value:.2f}", bar(value)] for way, value in ways.items()], case)
        for case, ways in simulation.results.items()
    ]
    blocks: list[Block] = [
        Heading("Simulation on synthetic data"),
        Text(simulation.setup),
        Text(f"{simulation.measure}, from 0 to 1:"),
    ]
    return "\n" + to_terminal(Outline("", "", [], [*blocks, Table(["", "", ""], groups)], []), terminal)
