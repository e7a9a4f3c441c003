// In a guided game, each rule is told when it first comes up: one at a time, the newest first.

import { $ } from "./dom.js";
import { table } from "./link.js";
import { settings } from "./settings.js";

let game = null;
let taught = new Set();
let waiting = new Map(); // words by topic

const showing = () => [...waiting.keys()].at(-1);

function draw() {
  $("lesson").hidden = !waiting.size || !settings.guided;
  $("lesson").firstChild.textContent = waiting.get(showing()) ?? "";
}

export function learn(lessons) {
  if (game !== table.state.game?.tags.Id) {
    game = table.state.game?.tags.Id;
    taught = new Set();
    waiting = new Map();
  }
  for (const [topic, words] of settings.guided ? lessons : []) if (!taught.has(topic)) waiting.set(topic, words);
  draw();
}

// The person has played on. Lessons that were not seen wait until their rule comes up again.
export function moveOn() {
  taught.add(showing());
  waiting.clear();
  draw();
}

export function startLessons() {
  $("lesson").lastChild.onclick = () => {
    taught.add(showing());
    waiting.delete(showing());
    draw();
  };
}
