"""How the tests get through a task."""

from parlour.core.match import Match


def advised(attempt):
    """The entries of the advice. An unaided task hides it from the player, but has it too."""
    task, matches = attempt.task, [Match.at(attempt.game, attempt.task.start)]
    entries = []
    while not entries or task.judge([m.view for m in matches], entries).state != "done":
        plan = task.advise([match.view for match in matches], entries)
        assert plan.steps
        assert all(step.text for step in plan.steps)
        assert len(entries) < 300
        entries.append(plan.move)
        matches.append(matches[-1].copy())
        if not task.answers:
            matches[-1].play(plan.move)
    return entries
