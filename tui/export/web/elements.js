// The recorded lesson, and making elements. A string is only ever appended as text.

const $ = id => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const parts = JSON.parse($("parts").textContent);
const part = number => parts[number];

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), {className});
  element.append(...children);
  return element;
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// `use` is text, fill, faint or route.
const colour = (use, tone) => `var(--${use}-${tone})`;

function spans(line) {
  return line.map(([text, tone]) => {
    const span = make("span", "", text);
    Object.assign(span.style, {color: colour("text", tone), background: colour("fill", tone)});
    return span;
  });
}
