// The popper with its dice, and the buttons for choices that are not squares.

import { $, fill, make, sprite } from "./dom.js";

const POPPER_WORDS = { roll: "Pop!", setup: "Ready", hand: "Done" };

// The popper only pops. Each choice is { words, action, hinted, choose }.
export function drawControls({ due, stamp }, choices, send) {
  $("popper").ariaDisabled = !POPPER_WORDS[due];
  $("popper").onclick = POPPER_WORDS[due] ? () => send("pop") : null;
  $("popper-word").textContent = POPPER_WORDS[due] ?? "";
  $("popper").ariaLabel = POPPER_WORDS[due] ? `Popper: ${POPPER_WORDS[due]}` : "Popper";
  fill($("choices"), [choices, choices.length && stamp], () =>
    choices.map(({ words, action, hinted, choose }) =>
      make("button", { value: action, className: hinted ? "main" : "", onclick: choose }, words),
    ),
  );
}

export function drawDice(look, game, tumbling) {
  fill($("dice"), [look?.key, game?.dice, game?.rolls], () => {
    $("dice").className = tumbling ? "tumbling" : "";
    const dice = game?.dice ?? [];
    const left = dice.filter(([, spent]) => !spent).length;
    $("popper").ariaDescription = dice.length ? `${left} of ${dice.length} dice to use` : "";
    return dice.map(([name, spent, lost]) =>
      make("span", { className: `die${spent ? " spent" : ""}${lost ? " lost" : ""}` }, sprite(look.sprites[name])),
    );
  });
}
