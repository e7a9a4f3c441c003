// In a guided game, each rule is told when it first comes up: one at a time, in the order in which they came.

import { $ } from "./dom.js";
import { known, page } from "./state.js";

/** @import { Lesson } from "./contract.js" */

const topicOnShow = () => [...page.lessons.waiting.keys()].at(0) ?? "";

function draw() {
  const { waiting } = page.lessons;
  $("lesson").hidden = !waiting.size || !page.settings.guided;
  known($("lesson").firstChild).textContent = waiting.get(topicOnShow()) ?? "";
}

/**
 * Those of the open question, which is this person's to answer. An earlier question's lessons no longer apply.
 * @param {Lesson[]} lessons
 */
export function learnToAnswer(lessons) {
  const topics = lessons.map(([topic]) => topic);
  for (const topic of page.lessons.asked) if (!topics.includes(topic)) page.lessons.waiting.delete(topic);
  learn(lessons);
  page.lessons.asked = topics;
}

/** @param {Lesson[]} lessons */
export function learn(lessons) {
  const game = page.state?.game?.tags.Id ?? "";
  if (page.lessons.game !== game)
    page.lessons = { game, taught: new Set(), waiting: new Map(), asked: [], hasMovedOn: false };
  const { taught, waiting } = page.lessons;
  for (const [topic, words] of page.settings.guided ? lessons : []) {
    if (!taught.has(topic)) waiting.set(topic, words);
  }
  draw();
}

// The person has played on. Lessons that were not seen wait until their rule comes up again.
export function moveOn() {
  page.lessons.taught.add(topicOnShow());
  page.lessons.waiting.clear();
  page.lessons.hasMovedOn = true;
  draw();
}

export function startLessons() {
  known($("lesson").querySelector("button")).onclick = () => {
    page.lessons.taught.add(topicOnShow());
    page.lessons.waiting.delete(topicOnShow());
    draw();
  };
}
