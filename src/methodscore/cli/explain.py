"""`methodscore explain`: what a rule or item means and, for some rules, what the leak does to a score."""

from typing import Annotated

import typer

MOST_VISITS = 50


def command(
    name: Annotated[
        str, typer.Argument(metavar="RULE|ITEM", help="Such as scan-level-split, 18 or tripod-ai:12a.")
    ],
    visits: Annotated[
        int,
        typer.Option(min=1, max=MOST_VISITS, help="Visits per patient in the scan-level-split simulation."),
    ] = 8,
    checklist: Annotated[
        list[str] | None,
        typer.Option(metavar="ID|PATH", help="Look for the item here. By default METRICS comes first."),
    ] = None,
) -> None:
    """Explain a leakage rule or a checklist item, with a simulation where one applies."""
    from methodscore.checklist.loading import load_checklists
    from methodscore.cli.output import terminal_for
    from methodscore.report.document.outline import Outline, Text
    from methodscore.report.document.terminal import to_terminal
    from methodscore.report.explanation import explain

    explanation = explain(name, list(load_checklists(checklist or ()).values()))
    terminal = terminal_for(None)
    blocks = [Text(text, heading) for heading, text in explanation.parts]
    typer.echo(to_terminal(Outline("", explanation.title, [], blocks, []), terminal), nl=False)
    if explanation.rule in ("scan-level-split", "pre-split-preprocessing", "returning-patients"):
        from methodscore.audit import simulations
        from methodscore.report.simulation_chart import chart

        if explanation.rule == "scan-level-split":
            simulation = simulations.records_or_patients(visits)
        elif explanation.rule == "pre-split-preprocessing":
            simulation = simulations.steps_before_the_split()
        else:
            simulation = simulations.returning_patients()
        typer.echo(chart(simulation, terminal), nl=False)
