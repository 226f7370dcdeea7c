// DOM helpers. None of them parses HTML, so strings need no escaping.

/** @type {(selector: string, root?: ParentNode) => any} */
export const findElement = (selector, root = document) => root.querySelector(selector);

/** @type {(selector: string, root?: ParentNode) => any[]} */
export const findElements = (selector, root = document) => [...root.querySelectorAll(selector)];

/**
 * Sets `attributes` and appends `children`. A function value is a listener; `false` is omitted.
 * @type {(element: Element, attributes: object, children: any[]) => Element}
 */
const populateElement = (element, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat());
  return element;
};

/** @type {(tag: string, attributes?: object, ...children: any[]) => any} */
export const createElement = (tag, attributes = {}, ...children) =>
  populateElement(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: object, ...children: any[]) => any} */
export const createSvgElement = (tag, attributes = {}, ...children) =>
  populateElement(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );

/** @type {(label: any, onClick: (event: MouseEvent) => unknown, className?: string) => any} */
export const createButton = (label, onClick, className = "tool") =>
  createElement("button", { type: "button", class: className, click: onClick }, label);

/** Resolves after the "load" event, which Safari may fire before a module runs. */
export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(undefined);
  else addEventListener("load", resolve);
});
