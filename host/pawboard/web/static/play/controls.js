// The popper with its dice, and the buttons for choices that are not squares.

import { $, fill, make, sprite } from "../common/dom.js";
import { unlessDoubled } from "../common/double-taps.js";
import { icon } from "../common/icons.js";
import { known } from "../common/known.js";
import { msg, plural } from "../common/words.js";
import { shown } from "./caught-up.js";
import { sendOrder } from "./moves.js";

/** @import { Look, Position } from "../contract.js" */
/** @typedef {{ words: string, picture: string, action: string, hinted: boolean, choose: () => void }} Choice */

/** @type {Record<string, string | undefined>} */
const POPPER_WORDS = { roll: msg("Pop!"), setup: msg("Ready"), hand: msg("Done"), carry: msg("Done") };

/**
 * @param {string} due  what the board waits for, or "" if this page may not answer
 * @param {Choice[]} choices
 */
export function drawControls(due, choices) {
  const word = POPPER_WORDS[due];
  $("popper").ariaDisabled = String(!word);
  const press = () => sendOrder(due === "carry" ? { do: "press", press: "tap" } : { do: "pop" });
  $("popper").onclick = word ? unlessDoubled(press) : null;
  $("popper").ariaLabel = word ? msg("Popper: {word}", { word }) : msg("Popper");
  fill($("popper-word"), word, () =>
    word && due !== "roll" ? [icon("tick"), new Text(word)] : [new Text(word ?? "")],
  );
  fill($("choices"), [choices, choices.length && shown?.stamp], () => choices.map(answerButton));
}

/** @param {Choice} choice */
function answerButton({ words, picture, action, hinted, choose }) {
  const properties = { value: action, className: hinted ? "main" : "", onclick: unlessDoubled(choose) };
  return make("button", properties, picture && sprite(picture), make("span", {}, words));
}

/**
 * @param {Look | null} look
 * @param {Position | null} game
 * @param {boolean} tumbling
 */
export function drawDice(look, game, tumbling) {
  fill($("dice"), [look?.key, game?.dice, game?.rolls], () => {
    $("dice").classList.toggle("tumbling", tumbling);
    $("popper").classList.toggle("popping", tumbling);
    const dice = game?.dice ?? [];
    const left = dice.filter(([, spent]) => !spent).length;
    const toUse = plural("{left} of {count} die to use", "{left} of {count} dice to use", { left, count: dice.length });
    $("popper").ariaDescription = dice.length ? toUse : "";
    return dice.map(([name, spent, lost]) => {
      const className = `die${spent ? " spent" : ""}${lost ? " lost" : ""}`;
      return make("span", { className }, sprite(known(look).sprites[name]));
    });
  });
}
