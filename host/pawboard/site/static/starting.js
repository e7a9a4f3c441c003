// Says why the site has not started, if one of its scripts or files does not arrive. It is no module and imports
// nothing, so that it runs when the others cannot. Its words are in starting.html.

function sayWhyNotStarted() {
  const isTooOld = !("popover" in HTMLElement.prototype) || typeof WebAssembly !== "object";
  const prompt = document.getElementById("prompt");
  const why = document.getElementById(isTooOld ? "too-old" : "cut-short");
  const again = document.getElementById("try-again");
  if (!document.getElementById("loading") || !prompt || !why || !again) return;
  prompt.textContent = why.textContent;
  again.hidden = isTooOld;
  again.onclick = () => location.reload();
}

function whenThePageIsThere() {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", sayWhyNotStarted);
  else sayWhyNotStarted();
}

addEventListener("notstarted", whenThePageIsThere);
addEventListener("error", (event) => event.target instanceof HTMLScriptElement && whenThePageIsThere(), true);
addEventListener("error", (event) => event.error instanceof SyntaxError && whenThePageIsThere());
