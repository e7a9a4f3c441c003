// Says why the site has not started, if one of its scripts or files does not arrive. It is no module and imports
// nothing, so that it runs when the others cannot.

function sayWhyNotStarted() {
  if (!document.getElementById("loading")) return;
  const isTooOld = !("popover" in HTMLElement.prototype) || typeof WebAssembly !== "object";
  document.getElementById("prompt").textContent = isTooOld
    ? "Pawboard cannot start in this browser. It needs one from 2023 or later."
    : "The download was cut short. Check your connection, and try again.";
  if (isTooOld || document.getElementById("try-again")) return;
  const again = Object.assign(document.createElement("button"), { id: "try-again", textContent: "Try again" });
  again.addEventListener("click", () => location.reload());
  document.getElementById("prompt").after(again);
}

function whenThePageIsThere() {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", sayWhyNotStarted);
  else sayWhyNotStarted();
}

addEventListener("notstarted", whenThePageIsThere);
addEventListener("error", (event) => event.target instanceof HTMLScriptElement && whenThePageIsThere(), true);
addEventListener("error", (event) => event.error instanceof SyntaxError && whenThePageIsThere());
