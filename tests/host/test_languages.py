"""Every word is a message: on the page, on the display and in the printouts."""

import itertools
import random
import string

import pdfplumber
import pypdfium2
import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

import pseudo
from boards import BenchBoard
from pages import click_on, more, staged
from pawboard import Match
from pawboard.api import scene
from pawboard.client import playing
from pawboard.install import image, pack
from pawboard.kit import builds, printouts
from pawboard.languages import catalogues, say, speaking, template, translated
from pawboard.records.library import Library
from pawboard.web import page_types
from pawdevice.drivers import lettering, letters
from pawdevice.show.words import words_of
from pawdevice.store.settings import Settings
from pawdevice.table.intents import SQUARE, Intent, of_press
from pawrules.games import BUILT_IN
from pawrules.games.popper import POPS
from pawrules.words import message_id, msg, plural, render
from tools import pawboard, random_match, slow

TRANSLATED = ("es", "de")
# Only signs are left of a message in this language, which the display and the PDF's font both have.
TO_SIGNS = str.maketrans(dict.fromkeys(string.ascii_letters, "~"))
ALL_WORDS = """() => {
  const worded = [...document.querySelectorAll("[aria-label], [title], [placeholder]")];
  const labels = worded.flatMap((it) => ["aria-label", "title", "placeholder"].map((name) => it.getAttribute(name)));
  document.querySelector("#language").replaceChildren();  // each language's name is in that language
  return [document.body.textContent, ...labels].join(" ");
}"""


def text_of(pdf):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))


def test_the_template_and_the_pages_types_are_not_stale():
    assert catalogues.TEMPLATE.read_bytes() == template.HEADER + template.written(template.template(), False)
    assert page_types.FILE.read_text(encoding="utf-8") == page_types.declarations()


def test_each_message_has_an_id_of_its_own_and_the_pico_has_the_same_ones():
    entries = [entry for entry in template.template() if entry.id]
    ids = [message_id(entry.id[0] if entry.pluralizable else entry.id, entry.context or "") for entry in entries]
    assert len(set(ids)) == len(ids)
    of_the_board = {
        number
        for number, entry in zip(ids, entries, strict=True)
        if any(place.startswith(image.PACKAGES) and place != "pawrules/words.py" for place, _ in entry.locations)
    }
    assert {number for source in image.sources().values() for number in pack.without_english(source)[1]} == of_the_board


def test_a_translation_has_its_own_plural_forms_and_a_faulty_entry_stays_english(home, capsys):
    (home / "locale").mkdir(parents=True)
    (home / "locale/pl.po").write_text(
        """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\\n"

msgid "{count} token"
msgid_plural "{count} tokens"
msgstr[0] "{count} żeton"
msgstr[1] "{count} żetony"
msgstr[2] "{count} żetonów"

msgid "{name} starts."
msgstr "{imie} zaczyna."
""",
        encoding="utf-8",
    )
    with speaking(catalogues.installed()["pl"]):
        tokens = [say(plural("{count} token", "{count} tokens", count=count)) for count in (1, 3, 12, 1022)]
        assert tokens == ["1 żeton", "3 żetony", "12 żetonów", "1022 żetony"]
        assert say(msg("{name} starts.", name="Ola")) == "Ola starts."
    assert "the names in braces differ" in capsys.readouterr().err


@pytest.mark.parametrize("game", BUILT_IN)
def test_no_word_of_the_board_bypasses_the_catalogue(home, tmp_path, game):
    """Random presses wander through play, refusals, every menu and the self-test."""
    language, rng = pseudo.install(home), random.Random(1)
    board = BenchBoard(tmp_path / "board")
    board.load(playing.game_tags(game, ["Variations=nap fight"] * (game == "catnap")))
    table, prompts = board.table, set()
    for number in range(2500):
        in_menus = number > 1000
        if rng.random() < 0.3:
            table.take(Intent(SQUARE, rng.randrange(64)))
        else:
            presses = ["tap", "next", "next"] + ["menu", "next"] * (in_menus and rng.random() < 0.2)
            table.take(of_press(rng.choice(presses), is_remote=True))
        board.parts.run(100, 100)
        words = words_of(table.picture())
        prompts.add(words.prompt)
        assert not pseudo.english_in(" ".join(render(list(words[1:]), language))), words
    assert len(prompts) > 10


@pytest.mark.parametrize("build", ["panel", *(slow(name) for name in builds.NAMES if name != "panel")])
def test_no_word_of_a_printout_bypasses_the_catalogue(home, build):
    matches = [Match(playing.game_tags(game, ())) for game in BUILT_IN]
    with speaking(pseudo.install(home, TO_SIGNS)):
        files = printouts.printouts(matches, "a4", builds.build_for(build, Settings()))
    for name, data in files.items():
        text = text_of(data)
        assert "~~" in text and not pseudo.english_in(text), name


def test_no_word_of_the_page_bypasses_the_catalogue(home, play):
    pseudo.install(home)
    Library().add(random_match({"Game": "popper"}, 1, 30))
    found = set()
    with play(locale=pseudo.CODE) as page:

        def look():
            found.update(pseudo.english_in(page.evaluate(ALL_WORDS)))

        for game in range(len(BUILT_IN)):
            page.locator(".games button").nth(game).click()
            look()
            page.click("dialog button.main")
            expect(page.locator("dialog")).to_be_hidden()
            for _ in click_on(page, random.Random(1), 40):
                look()
            for opener in (lambda: page.click("#help"), lambda: more(page, "#players")):
                opener()
                look()
                page.click("#close")
            more(page, "#true-lights")
            look()
            more(page, "#true-lights")
            page.click("#new")
        page.click("#close")
        more(page, "#library")
        expect(page.locator(".past").first).to_be_visible()
        look()
        page.locator(".past").last.click()
        expect(page.locator("#charts svg").first).to_be_visible()
        look()
    assert found <= {"FEN", *POPS}  # a format's name, and dice as a record writes them


def test_two_pages_at_one_table_each_have_their_own_language(home, play):
    language = pseudo.install(home)
    with play() as page:
        page.click("dialog button.main")
        staged(page, "roll")
        other = page.context.browser.new_page(locale=pseudo.CODE)
        other.goto(page.url)
        prompt = Match({"Game": "popper"}).view.prompt()
        expect(other.locator("#prompt")).to_have_text(render(prompt, language))
        expect(page.locator("#prompt")).to_have_text("Green, pop the dice!")
        other.close()


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_entry_is_missing_stale_or_has_a_wrong_placeholder(code):
    with (catalogues.FOLDER / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)

    def by_english(entries):
        return {(entry.context, entry.id): entry for entry in entries if entry.id}

    def names_in(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}

    assert by_english(catalogue).keys() == by_english(template.template()).keys() and not catalogue.obsolete
    for entry in by_english(catalogue).values():
        pairs = zip(entry.id, entry.string, strict=True) if entry.pluralizable else [(entry.id, entry.string)]
        for english, translation in pairs:
            assert translation and not entry.fuzzy, english
            assert names_in(translation) == names_in(english), english


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_display_has_every_letter_of_the_boards_messages(code):
    language = catalogues.installed()[code]
    of_the_board = {number for source in image.sources().values() for number in pack.without_english(source)[1]}
    texts = [
        form for english, forms in language.templates.items() if message_id(english) in of_the_board for form in forms
    ]
    for letter in set("".join(texts)) - {"?"}:
        assert letters.displayable(letter, [], None) != b"?", letter
    shapes = [letters.displayable(letter, [], None) for letter in "aáäeéiíoóöuúünñsß?¿!¡AÄOÖUÜ"]
    assert len({bytes(lettering.draw([(lettering.SMALL, 0, shape)])) for shape in shapes}) == len(shapes)


@pytest.mark.parametrize(
    ("code", "build"), [("de", "panel"), ("es", "strip"), slow("es", "panel"), slow("de", "strip")]
)
def test_print_sets_every_word_in_its_language_and_on_the_paper(tmp_path, code, build):
    pawboard("print", "--language", code, "--build", build, "--out", tmp_path / "out")
    said = {path.name: text_of(path.read_bytes()) for path in (tmp_path / "out").glob("*.pdf")}
    for path in (tmp_path / "out").glob("*guide.pdf"):
        with pdfplumber.open(path) as pdf:
            (page,) = pdf.pages
            signs = [sign for sign in page.chars if sign["top"] > 100]  # below the title and its pieces
            assert max(sign["x1"] for sign in signs) < page.width - 14
            for one, other in itertools.pairwise(signs):
                is_same_line = abs(one["matrix"][5] - other["matrix"][5]) < 0.1
                assert not (is_same_line and other["x0"] < one["x1"] - 1), (path.name, one["top"])
    assert len(said) > len(BUILT_IN) and not [name for name, text in said.items() if "This ruler" in text]
    assert {"es": "los mellizos", "de": "die Zwillinge"}[code] in said["catnap-guide.pdf"]


def test_the_switch_overrules_the_browser_and_the_voice_follows(play):
    with play(locale="de-AT") as page:
        page.add_init_script("speechSynthesis.speak = (said) => (window.spoken ??= []).push([said.lang, said.text])")
        page.click("dialog button.main")
        expect(page.locator("#prompt")).to_have_text("Grün, würfle!")
        page.click("#more-button")
        page.click("#grown-ups summary")
        page.select_option("#language", "es")
        expect(page.locator("#prompt")).to_have_text("Verde, ¡tira los dados!")
        more(page, "#speak")
        page.click("#popper")
        page.wait_for_function("() => window.spoken?.some(([voice, text]) => /^es/.test(voice) && /saca/.test(text))")


@pytest.mark.parametrize(("code", "face"), [("en", "GGY"), ("es", "VVAm"), ("de", "GrGrGe")])
def test_the_dice_chart_names_its_faces_in_the_readers_language(code, face):
    with speaking(catalogues.installed()[code]):
        faces = translated(scene.history(Match({"Game": "popper"}), "standard"))["faces"]
    assert faces[1].lower() == face.lower()
