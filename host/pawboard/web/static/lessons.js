// In a guided game, each rule is told when it first comes up.

import { $ } from "./dom.js";
import { table } from "./link.js";
import { settings } from "./settings.js";

const MOST_AT_ONCE = 2;
let game = null;
let taught = new Set();
let showing = [];

function draw() {
  $("lesson").hidden = !showing.length || !settings.guided;
  $("lesson").firstChild.textContent = showing.join(" ");
}

export function learn(lessons) {
  if (game !== table.state.game?.tags.Id) {
    game = table.state.game?.tags.Id;
    taught = new Set();
    showing = [];
  }
  for (const [topic, words] of settings.guided ? lessons : []) {
    if (!taught.has(topic)) showing = [...showing, words].slice(-MOST_AT_ONCE);
    taught.add(topic);
  }
  draw();
}

export function startLessons() {
  $("lesson").lastChild.onclick = () => {
    showing = [];
    draw();
  };
}
