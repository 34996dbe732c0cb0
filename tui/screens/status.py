"""What stands beside the timeline."""

from tui.files.settings import TOP_SPEED
from tui.modes.player import Player
from tui.words import runs
from tui.words import screens as words


def status_of(player: Player) -> str:
    timeline, own, step = player.case.timeline, player.case.run.timeline, player.step
    facts = [runs.STEP(step=step)]
    if player.busy:
        facts.append(words.WORKING(percent=min(99, 100 * timeline.length // timeline.extent)))
    elif player.playing:
        facts.append(words.PLAYING(speed=speed_in_words(player.speed)))
    elif timeline.is_over(step):
        facts.append(words.THE_END())
    elif step > 0 and not own.is_over(step) and own.units.is_natural:
        facts.append(own.units.numbered(number=own.phase_at(step) + own.units.first_phase))
    return " · ".join(facts)


def speed_in_words(speed: float) -> str:
    return words.TOP_SPEED() if speed == TOP_SPEED else words.SPEED(speed=speed)
