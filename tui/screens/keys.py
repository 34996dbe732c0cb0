"""The keys of every problem screen, by task."""

from tui.widgets.keys import Bindings, bind
from tui.words import keys

STEP_KEYS: Bindings = [
    bind("right,pagedown,down", "forward", keys.FORWARD),
    bind("left,pageup,up", "back", keys.BACK),
    bind("right_square_bracket", "next_phase", keys.NEXT_PHASE),
    bind("left_square_bracket", "previous_phase", keys.PREVIOUS_PHASE),
    bind("home", "start", keys.START),
    bind("end", "end", keys.END),
    bind("g", "change_stride", keys.STRIDE),
]
PLAY_KEYS: Bindings = [
    bind("space", "play_or_pause", keys.TOGGLE),
    bind("f5", "play", keys.PLAY),
    bind("escape", "halt", keys.PAUSE),
    bind("plus,equals_sign", "change_speed(1)", keys.FASTER),
    bind("minus", "change_speed(-1)", keys.SLOWER),
]
VIEW_KEYS: Bindings = [
    bind("v", "change_number", keys.NUMBER),
    bind("z", "zoom(1)", keys.ZOOM_IN),
    bind("Z", "zoom(-1)", keys.ZOOM_OUT),
    bind("shift+up", "pan(-1, 0)", keys.PAN_UP),
    bind("shift+down", "pan(1, 0)", keys.PAN_DOWN),
    bind("shift+left", "pan(0, -1)", keys.PAN_LEFT),
    bind("shift+right", "pan(0, 1)", keys.PAN_RIGHT),
    bind("f", "toggle_panels", keys.GRID_ALONE),
    bind("j", "show_output", keys.OUTPUT),
]
FILE_KEYS: Bindings = [
    bind("n", "turn_case(1)", keys.NEXT_CASE),
    bind("N", "turn_case(-1)", keys.PREVIOUS_CASE),
    bind("r", "reload", keys.RELOAD),
    bind("ctrl+s", "save", keys.SAVE),
    bind("h", "app.home", keys.HOME),
]
WHAT_IF_KEYS: Bindings = [
    bind("backspace", "come_back", keys.EDIT_COME_BACK),
]
STOP_KEYS: Bindings = [
    bind("m", "mark_stop", keys.STOPS_MARK),
    bind("M", "list_stops", keys.STOPS_STOPS),
]
