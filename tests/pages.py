"""Ways to use the page as a person does."""

import serial
from playwright.sync_api import expect

from pawboard.records.library import Library
from pawrules.games.bowls.squares import cell_of

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True}
TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True}
OFFERS = """() => {
  document.querySelector('#choices button, #popper[aria-disabled=false]')?.scrollIntoView({ block: 'nearest' });
  const middles = (query) => [...document.querySelectorAll(query)].map((it) => it.getBoundingClientRect())
    .filter((box) => box.width)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  const queries = ["#popper[aria-disabled=false]", "#choices button", "#cells .target", "#cells .movable"];
  return { stage: document.body.dataset.stage, offers: queries.map(middles).find((found) => found.length) ?? [] };
}"""
NEXT_QUESTION = f"""(answered) => {{
  const point = [document.body.dataset.stage, document.body.dataset.count].join();
  const chosen = [...document.querySelectorAll("#cells .chosen")].map((cell) => cell.dataset.cell).join();
  const isNew = point !== answered?.point || (chosen && chosen !== answered.chosen);
  const seen = isNew && ({OFFERS})();
  return (seen.stage === "over" || seen.offers?.length) && {{ ...seen, asked: {{ point, chosen }} }};
}}"""
# A click far away comes between two on one place, or the second would be the end of a double tap.
FORGET_THE_LAST_CLICK = "dispatchEvent(new MouseEvent('click', { clientX: -999 }))"
ONCE_ASKED = f"""async (answered) => {{
  const timeout = AbortSignal.timeout(30_000);
  let seen;
  while (!(seen = ({NEXT_QUESTION})(answered))) {{
    timeout.throwIfAborted();
    await new Promise((resolve) => setTimeout(resolve, 10));
  }}
  {FORGET_THE_LAST_CLICK};
  return seen;
}}"""
# Chromium still lays such a page out, and finds what a click hits. It only spares itself the pixels.
UNPAINTED = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(":root, dialog, [popover] { opacity: 0 }");
"""
MOST_CLICKS = 6000
expect.set_options(timeout=30_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pick(page, title):
    page.locator(".games button").filter(has=page.get_by_text(title, exact=True)).click()


def way(page, name):
    page.click(f".ways [value={name}]")


def fill_in(page, title, **fields):
    pick(page, title)
    if page.locator("#house-rules").count():
        page.click("#house-rules")
    for name, value in ({"guided": False} | fields).items():
        field = page.locator(f"[name={name}]")
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)


def start(page, title, **fields):
    fill_in(page, title, **fields)
    button(page, "Start").click()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#title")).to_have_text(title)


def more(page, item):
    page.click("#more-button")
    if page.locator("#for-grown-ups").locator(item).count():
        page.click("#grown-ups summary")
    page.click(item)


def order(page, **given):
    """As the page's own scripts send one."""
    script = """async (given) => {
      const [{ order }, told] = await Promise.all([import("./net/link.js"), import("./net/told.js")]);
      return order(given, told.state.stamp);
    }"""
    return page.evaluate(script, given)


def cell(page, number):
    return page.locator(f'#cells [data-cell="{number}"]')


def square(page, number):
    return cell(page, cell_of(number))


def staged(page, stage):
    expect(page.locator("body")).to_have_attribute("data-stage", stage)


def counted(page, count):
    expect(page.locator("body")).to_have_attribute("data-count", str(count))


def move(page, count, *squares):
    staged(page, "choose")
    for number in squares:
        square(page, number).click()
    counted(page, count)


def drag(page, *places):
    for place, press in zip(places, (page.mouse.down, page.mouse.up), strict=True):
        box = place.bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        press()


def next_question(page, answered=None):
    """Waits until the page asks something other than what has just been answered, or shows the end."""
    return page.evaluate(ONCE_ASKED, answered)


def answer(page, seen, rng):
    """Returns what was answered. It draws from `rng` whatever the timing, so a failure repeats from its seed."""
    page.mouse.click(*(seen["offers"][0] if rng.random() < 0.6 else rng.choice(seen["offers"])))
    return seen["asked"]


def click_on(page, rng, clicks=MOST_CLICKS):
    """Clicks only what the page offers, and yields before each click until the game is over."""
    answered = None
    for _ in range(clicks):
        if next_question(page, answered)["stage"] == "over":
            return
        yield
        answered = answer(page, next_question(page), rng)


def click_to_the_end(page, rng):
    answered = None
    for _ in range(MOST_CLICKS):
        if (seen := next_question(page, answered))["stage"] == "over":
            break
        answered = answer(page, seen, rng)
    staged(page, "over")


def go_on_from(page, match):
    """Put a stored game on the table, by way of the list of past games."""
    Library().add(match)
    page.click("#close")
    more(page, "#library")
    page.click(".past")
    expect(page.locator("#prompt")).to_contain_text(f"Action {len(match.actions)} of")
    page.click("#go-on")
    counted(page, len(match.actions))


def only_game():
    ((_, match),) = Library().games()
    return match


SERIAL = """
const port = {
  async open() {
    if (!(await portIsThere())) throw new Error("no such port");
    const pull = async (stream) => {
      for (;;) {
        const bytes = await portRead();
        if (bytes === null) return stream.error(new Error("the device has been lost"));
        if (bytes.length) return stream.enqueue(new Uint8Array(bytes));
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    };
    this.readable = new ReadableStream({ pull });
    this.writable = new WritableStream({ write: (bytes) => portWrite([...bytes]) });
  },
  async close() {},
};
const getPorts = async () => ((await portIsThere()) ? [port] : []);
Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port, getPorts } });
"""


class Cable:
    """Stands in for the browser's serial port, and leads to a pyserial URL."""

    def __init__(self, url):
        self.port = serial.serial_for_url(url, timeout=0)

    def plug_into(self, page):
        page.expose_function("portIsThere", lambda: self.port.is_open)
        page.expose_function("portRead", lambda: list(self.port.read(4096)) if self.port.is_open else None)
        page.expose_function("portWrite", lambda data: self.port.is_open and self.port.write(bytes(data)))
        page.add_init_script(SERIAL)


def connect(page):
    page.click("#close", timeout=90_000)
    more(page, "#own-board")
    button(page, "Connect").click()
    expect(button(page, "Install")).to_be_visible()
