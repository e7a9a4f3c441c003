// The buzzer's tunes and the referee's voice. Browsers allow sound only after a first touch or key.

import { language } from "../common/words.js";
import { settings } from "../set-up/settings.js";

/** @type {AudioContext | null} */
let audio = null;

export function startSound() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (audio ??= new AudioContext()), { once: true });
  }
}

/** @param {number[] | undefined} notes  each one's pitch in hertz, or 0 for a rest, and then its milliseconds */
export function play(notes) {
  if (!audio || !settings.sound || !notes) return;
  let time = audio.currentTime;
  for (let at = 0; at < notes.length; at += 2) {
    const end = time + notes[at + 1] / 1000;
    if (notes[at]) {
      const voice = new OscillatorNode(audio, { type: "triangle", frequency: notes[at] });
      const gain = new GainNode(audio, { gain: 0.12 });
      gain.gain.setTargetAtTime(0, end - 0.01, 0.015);
      voice.connect(gain).connect(audio.destination);
      voice.start(time);
      voice.stop(end + 0.1);
    }
    time = end;
  }
}

/**
 * What is still being said about an older position is dropped.
 * @param {string} words
 */
export function speak(words) {
  if (!settings.voice || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  const lang = navigator.languages.find((code) => code.split("-")[0] === language) ?? language;
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === language);
  const voice = voices.find((one) => one.lang.replace("_", "-") === lang) ?? voices[0] ?? null;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang, voice }));
}
