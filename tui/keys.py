"""The one table of keys. The bindings, the footer, the help and the palette all come from it.

An action is `part.method`, and its words are under the same name in words/key.py.
Where two active contexts have the same key, the one that is higher in the table wins.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tui.words import say


class Action(NamedTuple):
    context: str
    name: str
    keys: tuple[str, ...]
    footer: bool

    @property
    def shown_keys(self) -> list[str]:
        return [NAMES.get(key, key) for key in self.keys if NAMES.get(key) != ""]

    def words(self, brief: bool = False) -> str:
        """Its words read `for the footer|for the help`."""
        short, _, long = say(f"key.{self.name}").partition("|")
        return short if brief else long or short


# A * puts an action in the footer.
TABLE = """
walls       editing.wall*           space enter w
values      editing.value*          v enter
values      editing.digit           0 1 2 3 4 5 6 7 8 9
starts      editing.start*          s
goals       editing.goal*           g
numbers     editing.more*           plus
numbers     editing.less            minus
numbers     editing.number          equals_sign
report      editing.directions*     d
diagonals   editing.diagonal        slash
edit        editing.resize*         x
edit        editing.undo*           u
edit        editing.redo            U
edit        editing.leave*          escape e
inspect     inspecting.jump*        enter
inspect     breakpoints.toggle*     b
inspect     inspecting.leave*       escape i
two_cursors inspecting.other_side   tab
guess       predicting.mark*        enter
guess       predicting.reveal*      pagedown
cursor      cursor.up               up
cursor      cursor.down             down
cursor      cursor.left             left
cursor      cursor.right            right
off_script  presenting.return_to_script*  backspace
lesson      presenting.advance*     right pagedown
lesson      presenting.back*        left pageup
lesson      presenting.play         f5
lesson      presenting.next_stop*   n
lesson      presenting.previous_stop  N
predict     predicting.advance*     right pagedown
asking      predicting.guess*       enter
asking      predicting.digit        0 1 2 3 4 5 6 7 8 9
predict     predicting.leave*       p
main        stepping.forward*       right pagedown
main        stepping.back*          left pageup
what_if     editing.come_back*      backspace
compare     comparing.first_difference*  d
compare     comparing.close*        c
breakpoints breakpoints.next_hit*   right_curly_bracket
breakpoints breakpoints.previous_hit  left_curly_bracket
main        stepping.next_phase*    right_square_bracket
main        stepping.previous_phase left_square_bracket
main        stepping.start          home
main        stepping.end            end
main        stepping.stride         g
main        playing.toggle*         space
main        playing.play            f5
main        playing.pause           escape
main        playing.faster          plus equals_sign
main        playing.slower          minus
main        inspecting.begin*       i
main        predicting.begin        p
main        breakpoints.toggle      b
main        editing.begin           e
main        editing.undo            ctrl+z u
main        editing.redo            ctrl+y U
main        comparing.algorithm     a
main        comparing.compare       c
main        viewing.zoom_in         z
main        viewing.zoom_out        Z
main        viewing.pan_up          shift+up
main        viewing.pan_down        shift+down
main        viewing.pan_left        shift+left
main        viewing.pan_right       shift+right
main        viewing.grid_alone      f
main        viewing.output          j
main        filing.next_case        n
main        filing.previous_case    N
main        filing.reload           r
main        filing.save             ctrl+s
main        marking.mark            m
main        marking.stops           M
main        marking.save
main        exporting.export
main        stepping.ask_step
main        stepping.ask_phase
main        app.home                h
home        home.choose*            enter f5
home        home.down*              down pagedown
home        home.up                 up pageup
home        home.next_problem*      right tab
home        home.previous_problem   left shift+tab
any         app.pick_file*          o
any         app.blank               full_stop
any         app.next_theme          t
any         app.next_language       l
any         app.commands            ctrl+p colon
any         app.help*               question_mark f1
any         app.leave*              q ctrl+c
"""

NAMES = {
    "right": "→",
    "left": "←",
    "up": "↑",
    "down": "↓",
    "pagedown": "PgDn",
    "pageup": "PgUp",
    "home": "Home",
    "end": "End",
    "space": "Space",
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "backspace": "Bksp",
    "f1": "F1",
    "f5": "F5",
    "plus": "+",
    "minus": "-",
    "equals_sign": "=",
    "slash": "/",
    "right_square_bracket": "]",
    "left_square_bracket": "[",
    "right_curly_bracket": "}",
    "left_curly_bracket": "{",
    "full_stop": ".",
    "question_mark": "?",
    "colon": ":",
    "shift+up": "Shift+↑",
    "shift+down": "Shift+↓",
    "shift+left": "Shift+←",
    "shift+right": "Shift+→",
    "shift+tab": "",
    "ctrl+s": "Ctrl+S",
    "ctrl+z": "Ctrl+Z",
    "ctrl+y": "Ctrl+Y",
    "ctrl+p": "Ctrl+P",
    "ctrl+c": "",
    "0": "0-9",
    **dict.fromkeys("123456789", ""),
}

ACTIONS = tuple(
    Action(context, name.removesuffix("*"), tuple(keys), name.endswith("*"))
    for context, name, *keys in map(str.split, TABLE.strip().splitlines())
)
ALL_KEYS = tuple(dict.fromkeys(key for action in ACTIONS for key in action.keys))


def available(contexts: Collection[str]) -> Iterator[Action]:
    """The actions of these contexts, each with the keys that no higher one has taken."""
    taken: set[str] = set()
    for action in ACTIONS:
        if action.context in contexts:
            yield action._replace(keys=tuple(key for key in action.keys if key not in taken))
            taken.update(action.keys)


def action_for(key: str, contexts: Collection[str]) -> Action | None:
    return next((a for a in ACTIONS if key in a.keys and a.context in contexts), None)
