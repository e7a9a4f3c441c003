// The lead through a game, and how its dice fell.

import { make, makeSvg } from "./dom.js";

const WIDTH = 400;
const label = (x, y, text, anchor = "middle") => makeSvg("text", { x, y, "text-anchor": anchor }, text);

export function leadChart({ leads, names, paints, count }, at) {
  const lines = leads.length === 2 ? leads.slice(0, 1) : leads;
  const most = lines.flat().reduce((top, lead) => Math.max(top, Math.abs(lead)), 1);
  const x = (step) => 10 + ((WIDTH - 20) * step) / Math.max(count, 1);
  const y = (lead) => 65 - (45 * lead) / most;
  const keys =
    lines.length === 1
      ? [label(10, 14, `${names[0]} ahead`, "start"), label(10, 124, `${names[1]} ahead`, "start")]
      : names.flatMap((name, seat) => [
          makeSvg("circle", { cx: 12 + seat * 65, cy: 10, r: 4, fill: paints[seat] }),
          label(19 + seat * 65, 14, [...name].slice(0, 8).join(""), "start"),
        ]);
  const summary = names.map((name, seat) => `${name} ${leads[seat][at]}`).join(", ");
  return [
    make("h2", {}, "The lead"),
    makeSvg(
      "svg",
      { viewBox: `0 0 ${WIDTH} 130`, role: "img", "aria-label": `Lead at this move: ${summary}` },
      makeSvg("path", { d: `M10 65H${WIDTH - 10}`, stroke: "#9a8f86" }),
      ...lines.map((line, seat) =>
        makeSvg("polyline", {
          points: line.map((lead, step) => `${x(step)},${y(lead)}`).join(" "),
          fill: "none",
          stroke: paints[seat],
          "stroke-width": 2,
          "stroke-linejoin": "round",
        }),
      ),
      makeSvg("path", { d: `M${x(at)} 18V112`, stroke: "currentColor" }),
      ...keys,
    ),
  ];
}

export function diceChart({ dice }) {
  if (!dice.length) return [];
  const most = Math.max(1, ...dice.flatMap(([, seen, expected]) => [seen, expected]));
  const step = WIDTH / dice.length;
  const y = (times) => 80 - (68 * times) / most;
  const summary = dice
    .map(([face, seen, expected]) => `${face}: ${seen} times, ${expected.toFixed(1)} expected`)
    .join("; ");
  return [
    make("h2", {}, "The dice, with a line at what the odds expect"),
    makeSvg(
      "svg",
      { viewBox: `0 0 ${WIDTH} 100`, role: "img", "aria-label": summary },
      ...dice.flatMap(([face, seen, expected], at) => [
        makeSvg("rect", {
          x: step * (at + 0.25),
          y: y(seen),
          width: step / 2,
          height: 80 - y(seen),
          rx: 3,
          fill: "#9a7fd1",
        }),
        makeSvg("path", {
          d: `M${step * (at + 0.15)} ${y(expected)}h${step * 0.7}`,
          stroke: "#d98a00",
          "stroke-width": 2,
        }),
        label(step * (at + 0.5), 94, `${face.replace(/^d/, "")}: ${seen}×`),
      ]),
    ),
  ];
}
