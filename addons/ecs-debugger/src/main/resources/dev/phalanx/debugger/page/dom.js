// Builds elements and updates them in place. Strings only ever become text nodes, never markup.

const SVG = 'http://www.w3.org/2000/svg';
const PROPERTIES = ['onclick', 'onchange', 'oninput', 'onsubmit', 'onmousemove', 'onwheel', 'paint'];

/** Makes an element from a name such as `td.number`. Children may be nested arrays, or false. */
export const h = (name, attributes, ...children) =>
  build(name, (tag) => document.createElement(tag), attributes, children);

export const svg = (name, attributes, ...children) =>
  build(name, (tag) => document.createElementNS(SVG, tag), attributes, children);

/**
 * Gives a parent these children, keeping the nodes that it has, and so focus, hover and scroll. One
 * whose `data-key` differs is made anew.
 */
export function update(parent, ...children) {
  patchChildren(parent, nodes(children));
  parent.querySelectorAll('canvas').forEach((canvas) => canvas.paint(canvas));
}

function build(name, create, attributes, children) {
  const [tag, ...classes] = name.split('.');
  const element = create(tag);
  for (const [key, value] of Object.entries(attributes)) {
    if (PROPERTIES.includes(key)) {
      element[key] = value;
    } else if (isShown(value)) {
      element.setAttribute(key, value === true ? '' : value);
    }
  }
  element.classList.add(...classes);
  nodes(children).forEach((node) => element.append(node));
  return element;
}

const isShown = (value) => value !== false && value !== null && value !== undefined;

const nodes = (children) =>
  children
    .flat(Infinity)
    .filter(isShown)
    .map((child) => (child instanceof Node ? child : document.createTextNode(child)));

function patchChildren(parent, wanted) {
  const present = [...parent.childNodes];
  present.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, i) => (present[i] ? patch(present[i], node) : parent.append(node)));
}

function patch(node, wanted) {
  // A menu keeps the user's choice, so it is made anew when its options change.
  const isOtherMenu = node.nodeName === 'SELECT' && !node.isEqualNode(wanted);
  if (node.nodeName !== wanted.nodeName || isOtherMenu || node.dataset?.key !== wanted.dataset?.key) {
    node.replaceWith(wanted);
  } else if (node instanceof Text) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else {
    for (const name of node.getAttributeNames()) {
      if (!wanted.hasAttribute(name) && name !== 'open') node.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    PROPERTIES.forEach((key) => (node[key] = wanted[key]));
    // A slider follows the page, unless the user is holding it.
    if (node.type === 'range' && !node.matches(':active')) node.value = wanted.getAttribute('value');
    patchChildren(node, [...wanted.childNodes]);
  }
}
