// Building elements. Text only ever becomes text nodes: nothing on this page is parsed as HTML.

export const byId = (id) => document.getElementById(id);

/** `h("p.small", { title: "Hi", onclick }, "text", child)`. What is null or false is left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isGiven));
  return element;
}

const isGiven = (value) => value !== null && value !== undefined && value !== false;

let toastTimer;

export function toast(text) {
  const element = fill(byId("toast"), text);
  element.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 5000);
}
