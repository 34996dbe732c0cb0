"""The web page in a real browser, as a student uses it."""

import re
from io import BytesIO
from pathlib import Path

import pytest

from tests.samples import CAT, LESSONS, MAPS, recorded, some_of
from tui.export.clips import clip_of
from tui.export.handout.menu import name_parts, told_apart
from tui.export.request import Request
from tui.export.writer import export
from tui.files.documents import load
from tui.lessons.opening import load_lesson
from tui.lessons.stretches import clicks_of
from tui.playback.jobs import finish
from tui.words import set_language

LESSON = str(Path(__file__).with_name("lesson.toml"))
LAPTOP, PHONE = {"width": 1366, "height": 650}, {"width": 390, "height": 664}
PHONES = [{"width": w, "height": h} for w, h in ((360, 740), (390, 844), (740, 360))]
QUESTION = "Which cell leaves the queue next?"
READ_AND_GO_ON = """steps => steps.map(() => {
    const said = $("sentences").textContent;
    $("next").click();
    return said;
})"""

NUMBER_SIZES = """() => [...document.querySelectorAll("main svg text")]
    .filter(text => /\\d/.test(text.textContent) && text.getBoundingClientRect().width)
    .map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    set_language("en")
    path = tmp_path_factory.mktemp("page") / "lesson.html"
    finish(export(Request(load_lesson(LESSON), str(path), "dark", 8)))
    return path.as_uri()


@pytest.fixture(scope="module")
def tab(browser):
    """Offline, and shared, for opening one takes longer than most of these tests."""
    page = browser.new_page(offline=True)
    page.set_default_timeout(10_000)
    return page


@pytest.fixture
def visit(tab):
    """Open an address afresh. No script may fail, and nothing else may be fetched."""
    trouble = []

    def note_error(error):
        trouble.append(error)

    def note_request(request):
        if not request.is_navigation_request():
            trouble.append(request)

    def visit(address, viewport=LAPTOP):
        tab.goto("about:blank")
        tab.set_viewport_size(viewport)
        tab.goto(address)
        return tab

    tab.on("pageerror", note_error)
    tab.on("request", note_request)
    yield visit
    tab.remove_listener("pageerror", note_error)
    tab.remove_listener("request", note_request)
    assert not trouble


@pytest.fixture(scope="module")
def touch_screen(browser):
    """Its clock moves only when a test moves it."""
    page = browser.new_page(offline=True, has_touch=True, is_mobile=True)
    page.set_default_timeout(10_000)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


@pytest.fixture
def on_phone(touch_screen):
    def on_phone(address, viewport=PHONES[0]):
        touch_screen.goto("about:blank")
        touch_screen.set_viewport_size(viewport)
        touch_screen.goto(address)
        return touch_screen

    yield on_phone
    assert not touch_screen.page_errors()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def shown(page):
    """The stop that the menu names, the step and the sentence."""
    return page.evaluate(
        "[$('stops').selectedIndex + 1, $('step').textContent, $('sentences').textContent]"
    )


def is_inside(inner, outer):
    return all(
        outer[start] - 1 <= inner[start] <= outer[start] + outer[size] - inner[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_lecturers_text_stays_text(visit, address):
    page = visit(address)
    assert page.title() == page.text_content("header h1") == "</script><b>bold</b> & $parts <!--"
    assert page.locator("main li").all_text_contents() == [
        "A queue gives waves",
        "<img src=x> is text",
    ]
    assert page.text_content("main strong") == "waves"
    press(page, "ArrowRight")
    assert page.text_content("#note") == "Watch the <b>queue</b>."
    assert "Watch the <b>queue</b>." in page.text_content("#stops")
    assert "A <i>room</i>" in page.text_content("#printed") and not page.locator("img, i").count()


def test_no_text_ends_the_embedded_data_or_is_taken_for_a_template(gridviz, visit):
    text = "</script><!--<script> {{ 1 + 1 }} {% if %} &amp; ' \" \\u003c 猫"
    Path("l.toml").write_text(
        f"version = 2\n[[stop]]\nmap = 'S.G'\nname = '''{text}'''\nnote = '''{text}'''\n"
        f"question = '''{text}'''",
        encoding="utf-8",
    )
    assert gridviz("export", "l.toml", "-o", "l.html")[0] == 0
    page = visit(Path("l.html").resolve().as_uri())
    assert text[:50] in page.text_content("#stops")
    for place in "title", "#note", "#sentences", "#printed .note", "#printed .asks":
        assert text in page.text_content(place)


def test_next_takes_as_many_clicks_as_the_app_and_ends(visit, address):
    page, lesson = visit(address, PHONE), load_lesson(LESSON)
    for number, stop in enumerate(lesson.stops, 1):
        for click in range(finish(clicks_of(lesson, stop))):
            assert shown(page)[0] == number
            press(page, "ArrowRight")
            if stop.play and click == 0:
                press(page, "+ +")
                page.wait_for_selector("#sentences:has-text('In time!')")
    assert page.text_content("#next") == "The end" and shown(page)[0] == len(lesson.stops)
    assert page.input_value("#speed") == "4"


def test_a_plain_map_steps_by_its_stride(gridviz, visit):
    run = recorded("cat", load(str(CAT)).cases[0], "bfs")
    assert gridviz("export", CAT, "-o", "fine.html")[0] == 0
    page = visit(Path("fine.html").resolve().as_uri())
    steps = list(range(run.timeline.length + 1))
    said = page.evaluate(READ_AND_GO_ON, steps)
    assert said == [run.scene(step).narration for step in steps]
    page.fill("#scrub", "6")
    assert "push_back" in page.locator("main .lines div:has-text('▶')").last.text_content()
    assert gridviz("export", CAT, "-o", "waves.html", "--stride", "phase")[0] == 0
    page.goto(Path("waves.html").resolve().as_uri())
    for step in run.timeline.phase_ends:
        page.click("#next", force=True)
        assert shown(page)[1] == f"step {step}"


def test_a_predict_stop_asks_and_then_reveals(visit, address):
    page = visit(f"{address}#stop=2")
    page.click("#next-stop")
    assert shown(page)[2] == QUESTION and page.text_content("#next") == "Answer"
    panels = page.text_content(".panels")
    assert "map order" in panels and "▶" not in panels and "out ◀" not in panels
    page.click("#next")
    assert shown(page)[2].startswith("It is (0,0)")
    page.click("#back")
    assert shown(page)[2] == QUESTION


def test_the_address_holds_the_moment(visit, address):
    page = visit(address, PHONE)
    press(page, "n ArrowRight ArrowRight")
    stepping = shown(page)
    press(page, "n ArrowRight ArrowRight")
    asking = shown(page)
    page.wait_for_url(re.compile(f"#stop=3&step={asking[1].split()[-1]}&ask"))
    link = page.url
    page.reload()
    assert shown(page) == asking
    page.go_back()
    assert shown(page) == stepping
    page.go_forward()
    page.goto("about:blank")
    page.go_back()
    assert shown(page) == asking and page.input_value("#scrub") == "2"
    for nonsense, stop in ("stop=99", 1), ("stop=2&step=x", 2), ("%", 1), ("stop=4&step=1e9", 4):
        page.goto(f"{address}#{nonsense}")
        assert shown(page)[0] == stop
    assert shown(visit(link, LAPTOP)) == asking


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_note_the_maps_the_sentence_and_the_controls_show_together(visit, address, viewport):
    page, window = visit(address, viewport), {"x": 0, "y": 0, **viewport}
    for _ in range(5):
        page.evaluate("$('main').scrollTo(0, 1000)")
        press(page, "n")
        main, sentence, controls = (
            page.locator(name).bounding_box() for name in ("main", "#sentences", "nav")
        )
        for note in page.locator("#note:visible").all():
            assert is_inside(note.bounding_box(), {**window, "height": main["y"]})
        for each in page.locator(".map").all():
            assert is_inside(each.bounding_box(), main)
        assert sentence["y"] + sentence["height"] <= controls["y"] + 1
        assert is_inside(sentence, window) and is_inside(controls, window)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        if viewport is LAPTOP:
            assert page.locator("main svg").first.bounding_box()["height"] > 325


def test_on_a_phone_numbers_are_zoomed_to_and_a_named_cell_is_found(visit, address):
    page = visit(f"{address}#stop=5", PHONE)
    page.click("#zoom:text('Whole')")
    assert not page.evaluate("maps.some(map => map.scrolls)")
    assert all(size >= 11 for size in page.evaluate(NUMBER_SIZES))
    page.click("#zoom:text('Zoom')")
    assert page.locator("main svg text:text-is('13')").last.bounding_box()["height"] >= 16
    page.evaluate("maps.forEach(map => map.element.scrollTo(1000, 0))")
    page.locator(".cell-name:has-text('(10,3)')").first.click()
    for side in page.locator(".map").all():
        assert is_inside(side.locator(".ring:not(.edge)").bounding_box(), side.bounding_box())


def test_a_reload_during_a_fast_play_keeps_the_place(gridviz, on_phone):
    assert gridviz("export", CAT, "-o", "a.html", "--speed", "5")[0] == 0
    page = on_phone(Path("a.html").resolve().as_uri())
    press(page, "+ + Space")
    page.clock.run_for(1500)
    assert page.text_content("#play") == "Pause" and page.input_value("#scrub") == "30"
    page.reload()
    assert 22 <= int(page.input_value("#scrub")) <= 30


def test_play_waits_at_each_question_and_at_its_answer(on_phone, address):
    page = on_phone(f"{address}#stop=3")
    by_hand = [shown(page)]
    for _ in range(int(page.get_attribute("#scrub", "max"))):
        press(page, "ArrowRight")
        by_hand.append(shown(page))
    assert [said for *_, said in by_hand[:4:2]] == [QUESTION] * 2
    for expected in by_hand[:4]:  # at the end, Play begins again
        press(page, "Space")
        page.clock.run_for(5000)
        assert shown(page) == expected and page.text_content("#play") == "Play"


def test_the_keys_work_after_any_control(on_phone, address):
    page = on_phone(f"{address}#stop=5")
    for control in "#stops", "#speed", "#scrub", "#next", "#back", "#zoom", ".cell-name":
        press(page, "Home ArrowRight")
        if control in ("#stops", "#speed"):
            page.focus(control)
            page.select_option(control, index=4)
        else:
            page.locator(control).first.tap()
        press(page, "Home ArrowRight")
        assert (shown(page)[0], page.input_value("#scrub")) == (5, "1"), control
        for label in "Pause", "Play":
            press(page, "Space")
            assert page.text_content("#play") == label, control


@pytest.mark.parametrize("viewport", some_of(PHONES, 2), ids=str)
def test_on_a_phone_numbers_are_legible_and_controls_fit_a_finger(on_phone, address, viewport):
    page, window = on_phone(address, viewport), {"x": 0, "y": 0, **viewport}
    for _ in range(5):
        press(page, "n")
        assert min(page.evaluate(NUMBER_SIZES)) >= 11
        for control in page.locator("button, select, input").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44 and is_inside(box, window)
        for box in (each.bounding_box() for each in page.locator(".map").all()):
            assert is_inside(box, window)
            assert box["height"] > 280 or viewport["height"] > viewport["width"]


def test_a_tall_map_follows_the_action_and_a_step_does_not_move_the_page(gridviz, on_phone):
    Path("tall.txt").write_text("S..\n" + "...\n" * 30 + "..G\n")
    assert gridviz("export", "tall.txt", "-o", "a.html", "--stride", "phase")[0] == 0
    page = on_phone(Path("a.html").resolve().as_uri())
    press(page, "End")
    goal = page.locator("main text:text-is('33')").bounding_box()
    assert is_inside(goal, page.locator("main").bounding_box())
    page.evaluate("$('main').scrollTo(0, 80)")
    press(page, "ArrowLeft")
    assert page.evaluate("$('main').scrollTop") == 80


def test_stacked_maps_are_named_and_follow_the_action(on_phone, address):
    page = on_phone(f"{address}#stop=5")
    upper, lower = (each.bounding_box() for each in page.locator(".map").all())
    assert upper["y"] + upper["height"] <= lower["y"]
    names = "all => all.map(each => getComputedStyle(each, '::before').content)"
    assert page.locator("#sentences p").evaluate_all(names) == ['"A* · "', '"breadth-first · "']
    assert is_inside(page.locator(".map text:text-is('13')").nth(1).bounding_box(), upper)
    press(page, "End")
    assert not re.search("left|right", shown(page)[2])
    for side in page.locator(".side").all():
        goal = side.locator(f"text:text-is('{side.locator('.answer b').text_content()}')").last
        assert is_inside(goal.bounding_box(), side.locator(".map").bounding_box())


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("path", LESSONS, ids=lambda path: str(Path(path).relative_to(MAPS)))
def test_each_stop_of_a_bundled_lesson_has_its_own_name(path, language):
    set_language(language)
    lesson = load_lesson(str(path))
    names = told_apart([name_parts(finish(clip_of(lesson, stop))) for stop in lesson.stops])
    assert all(names) and len(set(names)) == len(names)


def test_stops_without_words_are_told_apart_by_algorithm_and_then_by_step(gridviz, visit):
    stops = "map = 'S..G'\nalgorithm = 'dfs'", "algorithm = 'bfs'", "at = 'step 3'"
    Path("l.toml").write_text("version = 2" + "".join(f"\n[[stop]]\n{each}" for each in stops))
    assert gridviz("export", "l.toml", "-o", "l.html")[0] == 0
    names = visit(Path("l.html").resolve().as_uri()).locator("#stops option").all_text_contents()
    endings = "depth-first", "breadth-first · step 0", "breadth-first · step 3"
    assert all(name.endswith(ending) for name, ending in zip(names, endings, strict=True))


def test_a_programs_page_numbers_its_lines_and_finds_a_negative_cell(gridviz, on_phone):
    Path("p.py").write_text("d = {(0, 0): 0}\n\nfor n in range(1, 20):\n    d[-1, -n] = n\n")
    Path("in.txt").write_text("")
    assert gridviz("run", "p.py", "in.txt", "-o", "p.html")[0] == 0
    page = on_phone(Path("p.html").resolve().as_uri())
    press(page, "End")
    for _ in range(5):
        if "(-1,-19)" not in shown(page)[2]:
            press(page, "ArrowLeft")
    assert shown(page)[2].startswith("Line 4") and page.is_hidden("#stops")
    assert page.text_content("main .lines > :has-text('▶')").split()[:2] == ["▶", "4"]
    page.evaluate("maps[0].element.scrollTo(1000, 0)")
    page.tap(".cell-name")
    ring, number = page.locator(".ring:not(.edge)"), page.locator("main text:text-is('19')")
    assert is_inside(number.bounding_box(), ring.bounding_box())
    assert is_inside(ring.bounding_box(), page.locator(".map").bounding_box())


def test_a_stop_is_shown_as_it_was_prepared(visit, address):
    page = visit(f"{address}#stop=6")
    assert "(2,1)" in shown(page)[2] and page.locator(".ring").count()
    assert "estimate h" in page.text_content("main .legend") and not page.locator(".panels").count()
    assert "RDLU" in page.text_content(".side h2")


def test_without_scripts_the_printed_form_shows(browser, address):
    page = browser.new_page(offline=True, viewport=PHONE, java_script_enabled=False)
    page.goto(address)
    assert page.is_hidden("#player") and page.locator("#printed svg:visible").count() == 11
    question = page.get_by_text(QUESTION).bounding_box()
    answer = page.get_by_text("It is (0,0)").bounding_box()
    assert answer["y"] - question["y"] > PHONE["height"]
    assert page.locator("#printed").bounding_box()["width"] <= PHONE["width"]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_in_print_a_stop_is_whole_and_its_answer_is_on_the_next_page(visit, address, paper):
    from pypdf import PdfReader

    printed = PdfReader(BytesIO(visit(address).pdf(format=paper)))
    sheets = [" ".join(sheet.extract_text().split()) for sheet in printed.pages]

    def sheets_with(*patterns):
        found = [{n for n, text in enumerate(sheets) if re.search(p, text)} for p in patterns]
        assert all(found)
        return set.union(*found)

    assert len(sheets_with("Searching a grid", "is text")) == 1
    assert len(sheets_with("Watch the", r"Stop 2, step 0", r"Stop 2, step [1-9]")) == 1
    assert len(sheets_with("A long note", "Stop 5, step", "The same answer|They differ")) == 1
    for question, answer in (
        (("Over to you", "Which cell leaves"), ("answer to stop 3", r"It is \(0,0\)")),
        (("Stop 4, step .{1,4} a question", "Is the cat saved"), ("answer to stop 4", "In time!")),
    ):
        (asked,) = sheets_with(*question)
        assert sheets_with(*answer) == {asked + 1}
    assert all(sheets)
