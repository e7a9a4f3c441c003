// The referee's voice: it reads each call if that is wanted, and the open question whenever Listen is pressed.

import { $, buttons } from "../common/dom.js";
import { language } from "../common/words.js";
import { settings } from "../set-up/settings.js";

/** @param {string} words */
function utterance(words) {
  const lang = navigator.languages.find((code) => code.split("-")[0] === language) ?? language;
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === language);
  const voice = voices.find((one) => one.lang.replace("_", "-") === lang) ?? voices[0] ?? null;
  return Object.assign(new SpeechSynthesisUtterance(words), { lang, voice });
}

/**
 * What is still being said about an older position is dropped.
 * @param {string} words
 */
export function speak(words) {
  if (!window.speechSynthesis) return;
  if (speechSynthesis.speaking) speechSynthesis.cancel();
  if (settings.voice) speechSynthesis.speak(utterance(words));
}

// Each answer's button stands out while it is read.
function readTheQuestion() {
  speechSynthesis.cancel();
  const before = [$("note"), $("lesson").querySelector("p"), $("prompt")];
  for (const part of before) {
    if (part?.textContent && !part.closest("[hidden]")) speechSynthesis.speak(utterance(part.textContent));
  }
  for (const answer of buttons("#choices button")) {
    const said = utterance(answer.querySelector("span")?.textContent ?? "");
    said.onstart = () => answer.classList.add("spoken");
    said.onend = said.onerror = () => answer.classList.remove("spoken");
    speechSynthesis.speak(said);
  }
}

export function startVoice() {
  $("listen").hidden = !window.speechSynthesis;
  $("listen").onclick = readTheQuestion;
  // iOS lets a page speak only once it has done so at a touch.
  addEventListener("click", () => settings.voice && window.speechSynthesis?.speak(utterance("")), { once: true });
}
