// The browser's half of surface.py, which documents the attributes.

const RETRY_MS = 1500;

// One outbox serves all surfaces of a tab, so commands keep their order across them.
const tab = (window.echoesTab ??= openTab());

export default function render({ data, parentElement, setTriggerValue }) {
  let root = parentElement.querySelector(":scope > .surface");
  if (!root) {
    root = parentElement.appendChild(document.createElement("div"));
    root.className = "surface";
  }
  root.link = { name: data.name, keys: data.keys, setTriggerValue };
  if (root.markup !== data.markup) {
    root.markup = data.markup;
    draw(root);
  }
  schedule(root);
  tab.acknowledge(data.applied);
}

function draw(root) {
  const template = document.createElement("template");
  template.innerHTML = root.markup;
  patchChildren(root, template.content);
  for (const element of root.querySelectorAll("[data-command]:not(button, form, select, [data-drag], [tabindex])")) {
    element.setAttribute("tabindex", "0");
    element.setAttribute("role", "button");
  }
  for (const select of root.querySelectorAll("select")) {
    select.value = select.querySelector("[selected]")?.value;
  }
  const log = root.querySelector("[role=log]");
  if (log) showLatest(log);
}

// The log is a reversed column, so it is at its end when scrollTop is 0.
function showLatest(log) {
  if (log.told === log.textContent) return;
  log.told = log.textContent;
  const entry = log.querySelector("[data-from-top]:last-child");
  requestAnimationFrame(() => {
    log.scrollTop = entry ? Math.min(0, log.clientHeight - entry.offsetHeight - 14) : 0;
  });
}

// Changing nodes in place keeps the focus and half-typed text, and lets CSS animate moves.
function patchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present.nodeName !== node.nodeName || present.id !== node.id) present.replaceWith(node);
    else if (node.nodeType !== Node.ELEMENT_NODE) present.nodeValue = node.nodeValue;
    else if (!present.isEqualNode(node)) patchElement(present, node);
  });
}

function patchElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

function schedule(root) {
  clearTimeout(root.timer);
  const element = root.querySelector("[data-after]");
  if (element) {
    root.timer = setTimeout(() => tab.post(element, element.dataset.command), element.dataset.after);
  }
}

function openTab() {
  let waiting = [];
  let count = 0;
  let inFlight = 0;
  let retry;

  const surfaces = () => [...document.querySelectorAll(".surface")];

  function flush() {
    clearTimeout(retry);
    document.body.toggleAttribute("data-busy", waiting.length > 0);
    inFlight = waiting.length ? count : 0;
    if (!inFlight) return;
    const all = surfaces();
    const carrier = all.find((root) => root.link.name === waiting[0][1]) ?? all[0];
    carrier?.link.setTriggerValue("commands", waiting);
    retry = setTimeout(flush, RETRY_MS);
  }

  function post(element, command) {
    if (!element.isConnected) return;
    const { name } = element.closest(".surface").link;
    const repeated = waiting.some((entry) => entry[2] === command);
    if (repeated && element.hasAttribute("data-once")) return;
    waiting = [...waiting, [++count, name, command]];
    if (!inFlight) flush();
  }

  function acknowledge(applied) {
    waiting = waiting.filter(([number]) => number > applied);
    if (inFlight && applied >= inFlight) flush();
  }

  listen(post, surfaces);
  return { post, acknowledge };
}

function listen(post, surfaces) {
  const on = (type, selector, act) =>
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(`.surface ${selector}`);
      if (element) act(element, event);
    });
  const filled = (element, text) => element.dataset.command.replace("{}", () => text);

  on("click", "[data-command]:not(form, select, [data-drag])", (element, event) => {
    const doubled = event.detail > 1 && element.hasAttribute("data-once");
    if (!doubled) post(element, element.dataset.command);
    // After a mouse click, Enter and the space bar must not press it again.
    if (event.detail) element.blur();
  });
  // Streamlit turns the page on a change of history, as it does for the Back button.
  on("click", "a[data-page]", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.pathname === location.pathname) return;
    history.pushState({}, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
  });
  document.addEventListener("click", ({ target }) => {
    for (const drawer of document.querySelectorAll(".tools details[open]")) {
      if (!drawer.contains(target) || target.closest("button[data-command]")) drawer.open = false;
    }
  });
  on("contextmenu", "[data-alt-command]", (element, event) => {
    event.preventDefault();
    post(element, element.dataset.altCommand);
  });
  on("change", "select[data-command]", (select) => {
    post(select, filled(select, select.value));
    select.blur();
  });
  on("submit", "form[data-command]", (form, event) => {
    event.preventDefault();
    const box = form.querySelector("input");
    if (box.value.trim()) post(form, filled(form, box.value));
    box.value = "";
  });

  let dragged = null;
  const drag = (element) => {
    if (!dragged || dragged.has(element)) return;
    dragged.add(element);
    post(element, element.dataset.command);
  };
  on("pointerdown", "*", (element, event) => {
    dragged = event.button === 0 ? new Set() : null;
    // A finger is otherwise tied to the element that it touched first.
    if (element.hasPointerCapture(event.pointerId)) element.releasePointerCapture(event.pointerId);
  });
  on("pointerdown", "[data-drag]", drag);
  on("pointerover", "[data-drag]", drag);
  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, () => (dragged = null));
  }

  document.addEventListener("keydown", (event) => press(event, post, surfaces()));
}

function press(event, post, surfaces) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (target.matches("[data-command][role=button]") && (key === "Enter" || key === " ")) {
    event.preventDefault();
    return post(target, target.dataset.command);
  }
  const box = document.querySelector(".surface .prompt input");
  const editing = target.closest("input, textarea, select, [role=slider], [role=dialog], [role=tab]");
  // In the empty command box, keys that have nothing to edit still play.
  if (editing && !(target === box && !box.value && /^(Arrow|Page)/.test(key))) return;
  const root = surfaces.find(({ link }) => Object.hasOwn(link.keys, key));
  if (root) {
    event.preventDefault();
    if (!event.repeat) post(root, root.link.keys[key]);
  } else if (/^\p{L}$/u.test(key)) {
    box?.focus();
  }
}
