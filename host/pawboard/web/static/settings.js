// What a person has chosen for this browser. Each is a button in the More menu.

export const settings = {
  flipped: false,
  sound: true,
  voice: false,
  guided: false,
  dark: matchMedia("(prefers-color-scheme: dark)").matches,
  lights: false,
};
let onChange = () => {};

// A browser may forbid storage. Choices then last until the page is closed.
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

function show() {
  document.documentElement.dataset.theme = settings.dark ? "dark" : "light";
  for (const button of document.querySelectorAll("[data-setting]")) {
    button.ariaPressed = settings[button.dataset.setting];
  }
}

export function choose(name, on) {
  settings[name] = on;
  try {
    localStorage.setItem(name, on ? "on" : "off");
  } catch {
    // as above
  }
  show();
  onChange();
}

export function startSettings(draw) {
  onChange = draw;
  for (const name of Object.keys(settings)) if (recall(name)) settings[name] = recall(name) === "on";
  for (const button of document.querySelectorAll("[data-setting]")) {
    button.onclick = () => choose(button.dataset.setting, !settings[button.dataset.setting]);
  }
  show();
}
