// The page's sounds, which are all made here, and the buzzer's tunes for a page that shows the board as it is built.

import { settings } from "../set-up/settings.js";

/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

const TOO_SOON_S = 0.06;

// iOS lets sound begin only as a finger lifts, and suspends it whenever the app is left. So every touch tries again.
export function startSound() {
  const wake = () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, wake, { capture: true });
  document.addEventListener("visibilitychange", () => audio && !document.hidden && wake());
}

/**
 * One part of a sound: a wave that glides through some pitches, or a hiss that is filtered round them.
 * @typedef {{ wave: OscillatorType | "hiss", hertz: number[], seconds: number, after?: number, level?: number }} Note
 */

/** @type {(context: AudioContext, note: Note) => [AudioScheduledSourceNode, AudioNode, AudioParam]} */
function voiceOf(context, { wave, seconds }) {
  if (wave !== "hiss") {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const buffer = context.createBuffer(1, Math.ceil(seconds * context.sampleRate), context.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 2 });
  return [source, source.connect(filter), filter.frequency];
}

/** @param {Note[]} notes */
function playNotes(notes) {
  if (audio?.state !== "running" || !settings.sound) return;
  for (const note of notes) {
    const { hertz, seconds, after = 0, level = 0.14 } = note;
    const [source, output, pitch] = voiceOf(audio, note);
    const [start, loudness] = [audio.currentTime + after, new GainNode(audio, { gain: 0 })];
    pitch.setValueAtTime(hertz[0], start);
    hertz
      .slice(1)
      .forEach((next, at, rest) =>
        pitch.exponentialRampToValueAtTime(next, start + (seconds * (at + 1)) / rest.length),
      );
    loudness.gain.setTargetAtTime(level, start, 0.003);
    loudness.gain.setTargetAtTime(0, start + seconds / 2, seconds / 6);
    output.connect(loudness).connect(audio.destination);
    source.start(start);
    source.stop(start + 1.3 * seconds);
  }
}

/** @type {(wave: Note["wave"], pitches: number[], step: number, seconds?: number) => Note[]} */
const oneByOne = (wave, pitches, step, seconds = step) =>
  pitches.map((pitch, at) => ({ wave, hertz: [pitch], seconds, after: at * step }));

const RATTLE = [0.09, 0.15, 0.24, 0.3, 0.39, 0.5];

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  pop: [
    { wave: "sine", hertz: [520, 70], seconds: 0.11, level: 0.5 },
    ...RATTLE.map((after, at) => ({
      wave: /** @type {const} */ ("hiss"),
      hertz: [3200 - 280 * at],
      seconds: 0.03,
      after,
      level: 0.7,
    })),
  ],
  step: [{ wave: "sine", hertz: [330, 210], seconds: 0.06, level: 0.2 }],
  munch: [0, 0.11].map((after) => ({
    wave: /** @type {const} */ ("hiss"),
    hertz: [900, 400],
    seconds: 0.08,
    after,
    level: 0.9,
  })),
  gain: [...oneByOne("sine", [1319], 0.07), { wave: "sine", hertz: [1976], seconds: 0.3, after: 0.07 }],
  loss: [{ wave: "triangle", hertz: [620, 190], seconds: 0.35 }],
  mischief: [
    ...[0, 0.09, 0.18].map((after) => ({
      wave: /** @type {const} */ ("triangle"),
      hertz: [760, 1050],
      seconds: 0.07,
      after,
    })),
    { wave: "sawtooth", hertz: [520, 880, 800, 430], seconds: 0.5, after: 0.3, level: 0.05 }, // a miaow
  ],
  news: oneByOne("triangle", [587, 784], 0.1, 0.16),
  card: [
    { wave: "hiss", hertz: [500, 4000], seconds: 0.4, level: 0.5 },
    { wave: "sine", hertz: [1568], seconds: 0.5, after: 0.5 },
  ],
  no: oneByOne("triangle", [220, 175], 0.12),
  win: [
    ...oneByOne("triangle", [523, 659, 784, 1047, 784], 0.14),
    ...oneByOne("triangle", [659, 784, 1047], 0, 0.9).map((note) => ({ ...note, after: 0.7 })),
  ],
};

/** @type {Record<string, keyof typeof SOUNDS | undefined>} */
const FOR_TUNES = { pop: "pop", move: "step", good: "gain", bad: "loss", crown: "news", no: "no" };

/**
 * When acting is cut short, all its sounds come at once, and each is then heard only once.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  const now = audio?.currentTime ?? 0;
  if (now - (lastPlayed.get(name) ?? -1) < TOO_SOON_S) return;
  lastPlayed.set(name, now);
  playNotes(SOUNDS[name]);
}

/** @param {string} tune  the name of one that the board has played */
export function soundLike(tune) {
  const name = FOR_TUNES[tune];
  if (name) sound(name);
}

/** @param {number[] | undefined} tune  each note's pitch in hertz, or 0 for a rest, and then its milliseconds */
export function buzz(tune = []) {
  let after = 0;
  for (let at = 0; at < tune.length; at += 2) {
    const seconds = tune[at + 1] / 1000;
    if (tune[at]) playNotes([{ wave: "triangle", hertz: [tune[at]], seconds, after }]);
    after += seconds;
  }
}
