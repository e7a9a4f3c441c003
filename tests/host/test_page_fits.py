"""The page shows all its words on any screen, fits a phone and a TV, and takes no harm from a slip of the finger."""

import pytest
from playwright.sync_api import expect

from benchmarks import games
from pages import button, counted, drag, go_on_from, more, move, order, square, staged, start
from pawboard import Match
from pawboard.api import scene
from pawboard.art import art_of
from pawboard.records.library import Library
from pawrules.games import BUILT_IN
from tools import slow

SCREENS = ((320, 568), (390, 664), (844, 390), (1280, 720), (1920, 1080))
FONTS = ("", "Arial", "monospace")  # the page's own choice, a narrow one and the widest
UNREADABLE = """() => {
  const texts = "#prompt, #note, #lesson p, #choices button, #seats :is(.name, .facts:not(.unseen)), nav button";
  const faultOf = (text) => {
    text.scrollIntoView({ block: "nearest" });
    const box = text.getBoundingClientRect();
    if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 4) return "clipped";
    if (box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) return "out of reach";
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return text.contains(onTop) ? "" : "covered";
  };
  const shown = [...document.querySelectorAll(texts)].filter((text) => text.textContent && text.checkVisibility());
  const faults = shown.map((text) => [faultOf(text), text.textContent]).filter(([fault]) => fault);
  if (document.documentElement.scrollWidth > innerWidth) faults.push(["the page scrolls sideways"]);
  scrollTo(0, 0);
  for (const column of document.querySelectorAll("#facing, #side")) column.scrollTo(0, 0);
  return faults;
}"""

MUST_FIT = ((390, 664), (1280, 720), (1920, 1080))  # a phone and two TVs
OUT_OF_VIEW = """() => {
  const parts = "#table, #prompt, #popper, #choices button, #seats li, #seats :is(.name, .pile, .sum > *), #listen";
  const isInView = (part) => {
    const box = part.getBoundingClientRect();
    const frames = [part.parentElement.closest("#seats li"), part.closest("#side")].filter((it) => it?.clientHeight);
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return [screen, ...frames.map((frame) => frame.getBoundingClientRect())].every(
      (frame) => box.left > frame.left - 1 && box.right < frame.right + 1 && box.bottom < frame.bottom + 1,
    );
  };
  const breaksAWord = (text) => {
    const [node, range] = [text.firstChild, new Range()];
    return [...(node?.data ?? "").matchAll(/\\p{L}+/gu)].some(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    });
  };
  const shown = (query) => [...document.querySelectorAll(query)].filter((part) => part.checkVisibility());
  const hidden = shown(parts).filter((part) => !isInView(part));
  const broken = shown("#prompt, #seats .name").filter(breaksAWord);
  return [...hidden, ...broken].map((part) => ["needs scrolling, or is broken", part.id || part.textContent]);
}"""

IN_EACH_FONT = f"""([fonts, mustFit]) => fonts.flatMap((font) => {{
  document.documentElement.style.fontFamily = font;
  const faults = [...({UNREADABLE})(), ...(mustFit ? ({OUT_OF_VIEW})() : [])];
  return faults.map((fault) => [innerWidth, font, ...fault]);
}})"""


def faults_on_any_screen(page):
    found = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found += page.evaluate(IN_EACH_FONT, [FONTS, (width, height) in MUST_FIT])
    return found


def fullest_moments(match):
    """Of all the points of a game, those at which each part of the page has most to say, and the end."""

    def lengths(then):
        art = art_of(then)
        choices = [then.view.describe(action) for action in art.choices()] if then.game.actor else []
        facts = [fact for seat in range(then.game.seats) for fact in art.seat(seat + 1).facts]
        lessons = [words for _, words in scene.question_lessons(then)]
        return [sum(map(len, texts)) for texts in ([then.standing()], [then.call(-1)], choices, facts, lessons)]

    moments = {count: lengths(match.upto(count)) for count in range(1, len(match.actions))}
    return sorted({max(moments, key=lambda count: moments[count][part]) for part in range(5)} | {len(match.actions)})


WORDIEST, OTHERS = BUILT_IN[:2], BUILT_IN[2:]
IN_EACH_LANGUAGE = [(language, WORDIEST) for language in ("en", "es", "de")]


@pytest.mark.parametrize(
    ("language", "names"), [*IN_EACH_LANGUAGE, ("de", OTHERS), slow("en", OTHERS), slow("es", OTHERS)]
)
def test_no_word_is_clipped_covered_or_out_of_reach(play, language, names):
    with play(locale=language) as page:
        page.click("#close")
        more(page, "#guide")
        for name in names:
            whole = games.played(games.USUAL[name] | games.NAMES, 1)
            game_id, _ = Library().take_in(whole)
            for count in fullest_moments(whole):
                order(page, do="continue", game=game_id, count=count)
                counted(page, count)
                assert faults_on_any_screen(page) == [], (whole.title, count)


def test_a_double_tap_answers_only_one_question(play):
    whole = games.played(games.LARGEST, 1)
    asked = (at for at in range(len(whole.actions) - 1) if whole.actors[at] and whole.actors[at + 1])
    count = next(asked)
    with play() as page:
        go_on_from(page, whole.upto(count))
        staged(page, "choose")
        page.evaluate(
            """async (action) => {
              const tap = (target) => target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
              const second = new MouseEvent("click", { bubbles: true, detail: 2 });  // made now, and sent later
              const before = document.querySelector(`#choices [value="${action}"]`);
              tap(before);
              while (before.isConnected || !document.querySelector("#choices button")) await new Promise(setTimeout);
              document.querySelector("#choices button").dispatchEvent(second);
            }""",
            whole.actions[count],
        )
        page.wait_for_timeout(500)
        counted(page, count + 1)


def test_undo_works_at_once_after_a_refused_drag(play):
    with play() as page:
        start(page, "Checkers")
        move(page, 1, 11, 15)
        staged(page, "choose")
        drag(page, square(page, 22), square(page, 13))
        expect(page.locator("#note")).to_have_class("refused")
        page.click("#undo")
        counted(page, 0)


def test_resigning_among_three_says_who_takes_over(play):
    with play() as page:
        go_on_from(page, Match({"Game": "catnap", "Players": "3"}, ["d6"]))
        more(page, "#players")
        button(page, "Puck resigns").click()
        expect(page.locator("#dialog-title")).to_contain_text("The computer then takes over")
