// Building the page. The book's words only ever enter it as text nodes.

const find = (selector, parent = document) => parent.querySelector(selector);
const SVG = find("#graph").namespaceURI;

function fill(node, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

const figure = (number) => number.toLocaleString("en");
const plural = (number, noun) => (number === 1 ? noun : `${noun}s`);
const counted = (number, noun) => `${figure(number)} ${plural(number, noun)}`;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Show what `describe` says of a pointer event, while the pointer is over the node. */
function withTip(node, describe) {
  const tip = find("#tip");
  node.addEventListener("pointermove", (event) => {
    tip.textContent = describe(event);
    tip.hidden = false;
    tip.style.left = `${clamp(event.clientX + 12, 0, innerWidth - tip.offsetWidth - 20)}px`;
    tip.style.top = `${event.clientY - tip.offsetHeight - 10}px`;
  });
  node.addEventListener("pointerleave", () => (tip.hidden = true));
  return node;
}

/** A list that draws its items a page at a time, so that a long one stays quick. */
class PagedList {
  static PAGE = 100;

  constructor(parent, draw) {
    this.list = find("ol", parent);
    this.more = find(".more", parent);
    this.draw = draw;
    this.more.addEventListener("click", () => this.extend(PagedList.PAGE));
  }

  show(items, first = PagedList.PAGE) {
    this.items = items;
    this.list.replaceChildren();
    this.extend(first);
  }

  extend(number) {
    const shown = this.list.children.length;
    this.list.append(...this.items.slice(shown, shown + number).map(this.draw));
    const left = this.items.length - this.list.children.length;
    this.more.hidden = !left;
    this.more.textContent = `Show more (${figure(left)} left)`;
  }
}
