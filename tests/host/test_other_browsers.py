"""A whole game in Firefox and in WebKit, which is Safari's engine, on the page and on the site."""

import contextlib
import json
import os
import shutil
import subprocess

import pytest
import websocket
from selenium import webdriver

from benchmarks.site import serving
from pages import FORGET_THE_LAST_CLICK, NEXT_QUESTION
from tools import PAWBOARD, eventually, missing, started

pytestmark = pytest.mark.soak
MIDDLE_OF = """(query) => {
  const found = document.querySelector(query);
  found?.scrollIntoView({ block: "center" });
  const box = found?.getBoundingClientRect();
  return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""
HURRY = """(point) => {
  dispatchEvent(new Event("pointerdown"));
  return [document.body.dataset.stage, document.body.dataset.count].join() !== point;
}"""
HAS_STARTED = "() => !document.querySelector('dialog[open]') && document.body.dataset.stage !== 'menu'"
WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"{names[0]} is not installed")


def answer_of(line, method, **params):
    """To a command of WebDriver BiDi, which Firefox speaks with no driver."""
    line.send(json.dumps({"id": 1, "method": method, "params": params}))
    answer = json.loads(line.recv())
    assert answer["type"] == "success" and "exceptionDetails" not in answer["result"], answer
    return answer["result"]


@contextlib.contextmanager
def firefox(address, folder):
    """Gives a function that runs a script with one argument, and one that clicks at a point."""
    words = [program("firefox-esr", "firefox"), "--headless", "--remote-debugging-port", 0, "--profile", folder]
    with started(*words, stderr=subprocess.STDOUT) as process:
        line = websocket.create_connection(f"{process.address}/session", suppress_origin=True)
        answer_of(line, "session.new", capabilities={})
        tab = answer_of(line, "browsingContext.create", type="tab")["context"]
        answer_of(line, "browsingContext.navigate", context=tab, url=address, wait="complete")

        def run(script, given=None):
            expression = f"JSON.stringify(({script})({json.dumps(given)}) ?? null)"
            found = answer_of(
                line, "script.evaluate", expression=expression, target={"context": tab}, awaitPromise=False
            )
            return json.loads(found["result"]["value"])

        def click(x, y):
            steps = [{"type": "pointerMove", "x": int(x), "y": int(y)}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            answer_of(
                line, "input.performActions", context=tab, actions=[{"type": "pointer", "id": "a", "actions": steps}]
            )

        yield run, click
        line.close()


@contextlib.contextmanager
def webkit(address, folder):
    driver_path = program("WebKitWebDriver")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        display = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "HOME": str(folder),
        }
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | display)
        try:
            with webdriver.WebKitGTK(service=service) as driver:

                def click(x, y):
                    actions = webdriver.ActionChains(driver, duration=0)
                    actions.w3c_actions.pointer_action.move_to_location(x, y).click()
                    actions.perform()

                driver.get(address)
                yield (
                    (lambda script, given=None: driver.execute_script(f"return ({script})(arguments[0])", given)),
                    click,
                )
        finally:
            screen.terminate()


@pytest.fixture(params=["page", pytest.param("site", marks=pytest.mark.xdist_group("site"))])
def address(request):
    if request.param == "site":
        with serving(request.getfixturevalue("site")) as port:
            yield f"http://127.0.0.1:{port}/some/path/"
    else:
        with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0, "--seed", 1) as process:
            yield process.address


@pytest.mark.timeout(900)
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_catnap_is_played_to_its_end(engine, address, tmp_path):
    with engine(address, tmp_path) as (run, click):
        run(WATCH)
        for query in (".games button:nth-child(2)", "dialog form > .main"):
            click(*eventually(lambda query=query: run(MIDDLE_OF, query), 180))
        eventually(lambda: run(HAS_STARTED))
        seen = {"asked": None}
        while (seen := eventually(lambda asked=seen["asked"]: run(NEXT_QUESTION, asked)))["stage"] != "over":
            run(f"() => {FORGET_THE_LAST_CLICK}")
            click(*seen["offers"][-1])
            eventually(lambda asked=seen["asked"]: run(HURRY, asked["point"]))
        assert run(MIDDLE_OF, "#seats.final .won") and run("() => faults") == []
