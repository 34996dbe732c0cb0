"""What the status line says."""

from tui.files.settings import TOP_SPEED
from tui.modes.player import Player
from tui.words import runs
from tui.words import screens as words


def status_facts(player: Player) -> list[str]:
    """The most important first."""
    case, step = player.case, player.step
    timeline, own = case.timeline, case.run.timeline
    facts = [state_of(player)]
    if timeline.complete:
        facts.append(runs.STEP_OF(step=step, total=timeline.length))
    else:
        facts.append(runs.STEP(step=step))
    if step > 0 and not own.is_over(step):
        facts.append(own.units.numbered(number=own.phase_at(step) + own.units.first_phase))
    facts.append(runs.STRIDE(stride=own.units.of(case.view.stride)))
    facts.append(
        words.TOP_SPEED() if player.speed == TOP_SPEED else words.SPEED(speed=player.speed)
    )
    return facts


def state_of(player: Player) -> str:
    if player.busy:
        timeline = player.case.timeline
        return words.WORKING(percent=min(99, 100 * timeline.length // timeline.extent))
    return words.PLAYING() if player.playing else words.PAUSED()
