// Small helpers for building the page. Strings always become text, never markup.

export const $ = (id) => document.getElementById(id);

// A property such as `onclick` becomes a listener: as a property, one that returned false would cancel its event.
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element[name] = value;
  }
  element.append(...children.filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// `art` is the server's own drawing, which holds nothing that a user wrote.
export function sprite(art, className = "") {
  const svg = makeSvg("svg", { viewBox: "0 0 100 100", class: className, "aria-hidden": "true" });
  svg.innerHTML = art;
  return svg;
}

// Rebuild an element's children only when their data has changed, so focus and animations survive.
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (element.dataKey === key) return;
  element.dataKey = key;
  element.replaceChildren(...build());
}

export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");

export function openDialog(title, ...children) {
  $("dialog-title").textContent = title;
  $("dialog-error").textContent = "";
  $("dialog-body").replaceChildren(...children);
  if (!$("dialog").open) $("dialog").showModal();
}

// Close the dialog once some work has succeeded, or show why it has not.
export async function settle(work) {
  try {
    await work;
    $("dialog").close();
  } catch (error) {
    $("dialog-error").textContent = sentence(error.message);
  }
}
