// In a guided game, each rule is told when it first comes up: one at a time, in the order in which they came.

import { $ } from "../common/dom.js";
import { known } from "../common/known.js";
import * as told from "../net/told.js";
import { settings } from "../set-up/settings.js";

/** @import { Lesson } from "../contract.js" */

/**
 * What has been taught in one game, and what is waiting to be, by topic.
 * @param {string} game
 * @returns {{ game: string, taught: Set<string>, waiting: Map<string, string>, asked: string[], hasMovedOn: boolean }}
 */
const freshProgress = (game) => ({ game, taught: new Set(), waiting: new Map(), asked: [], hasMovedOn: false });
let progress = freshProgress("");

const topicOnShow = () => [...progress.waiting.keys()].at(0) ?? "";

function draw() {
  const { waiting } = progress;
  $("lesson").hidden = !waiting.size || !settings.guided;
  known($("lesson").firstChild).textContent = waiting.get(topicOnShow()) ?? "";
}

/**
 * Those of the open question, which is this person's to answer. An earlier question's lessons no longer apply.
 * @param {Lesson[]} lessons
 */
export function learnToAnswer(lessons) {
  const topics = lessons.map(([topic]) => topic);
  for (const topic of progress.asked) if (!topics.includes(topic)) progress.waiting.delete(topic);
  learn(lessons);
  progress.asked = topics;
}

/** @param {Lesson[]} lessons */
export function learn(lessons) {
  const game = told.state?.game?.tags.Id ?? "";
  if (progress.game !== game) progress = freshProgress(game);
  const { taught, waiting } = progress;
  for (const [topic, words] of settings.guided ? lessons : []) {
    if (!taught.has(topic)) waiting.set(topic, words);
  }
  draw();
}

// The person has played on. Lessons that were not seen wait until their rule comes up again.
export function moveOn() {
  progress.taught.add(topicOnShow());
  progress.waiting.clear();
  progress.hasMovedOn = true;
  draw();
}

/**
 * The game has come to a new point.
 * @param {boolean} wasChosen  by somebody, who may be at another page
 * @param {boolean} startsAfresh  no lesson that is waiting applies any more
 */
export function followGame(wasChosen, startsAfresh) {
  if ((wasChosen && !progress.hasMovedOn) || startsAfresh) moveOn();
  progress.hasMovedOn = false;
}

export function startLessons() {
  known($("lesson").querySelector("button")).onclick = () => {
    progress.taught.add(topicOnShow());
    progress.waiting.delete(topicOnShow());
    draw();
  };
}
