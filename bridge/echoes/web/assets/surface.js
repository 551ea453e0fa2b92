// The browser's half of surface.py, which documents the attributes.

const RETRY_MS = 1500;
// A second click this soon and this near is half of a double click. Sooner than REACH_MS, no hand
// has aimed it, wherever it lands.
const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 40;
const REACH_MS = 200;
const NO_TAP = { timeStamp: -Infinity };

const CLICKABLE = ".surface [data-command]:not(form, select)";
const ALTERNATE = "[data-alt-command]";
const WIDGETS = ".stButton button, .stFormSubmitButton button"; // Streamlit's, which run the script
const TOGGLES = "summary, .stButtonGroup button, [data-testid=stPopoverButton]";
const BUTTONS = `${CLICKABLE}, ${WIDGETS}, ${TOGGLES}`;
const READABLE = "pre, ol, [role=log], [role=region], .drawer";
const EDITABLE = "input, textarea, select, [role=slider], [role=tab], [role=radio], [role=combobox]";
const OVERLAID = "[role=dialog], [role=listbox], [data-testid=stPopoverBody], .drawer[data-open]";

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
  tab.acknowledge(data.applied, data.era);
  dispatchEvent(new Event("echoes-drawn"));
}

function draw(root) {
  const template = document.createElement("template");
  template.innerHTML = root.markup;
  const fresh = template.content;
  for (const element of fresh.querySelectorAll("[data-command]:not(button, form, select, [tabindex])")) {
    element.setAttribute("tabindex", "0");
    element.setAttribute("role", "button");
  }
  // With the focus, these take the arrow and page keys for scrolling.
  for (const element of fresh.querySelectorAll(READABLE)) element.setAttribute("tabindex", "-1");
  for (const { dataset } of fresh.querySelectorAll("[data-cookie]")) document.cookie = dataset.cookie;
  patchChildren(root, fresh);
  for (const select of root.querySelectorAll("select")) {
    select.value = select.querySelector("[selected]")?.value;
  }
  const pointed = root.querySelector(`${CLICKABLE}:hover`);
  if (pointed && matchMedia("(hover: hover)").matches) preview({ target: pointed });
  const log = root.querySelector("[role=log]");
  if (log) showLatest(log);
  const scene = root.querySelector("[data-scene]")?.dataset.scene;
  if (root.scene && scene !== root.scene) root.closest("[data-testid=stMain]").scrollTo(0, 0);
  root.scene = scene;
  root.querySelector(".console .trouble")?.scrollIntoView({ block: "nearest" });
  const onward = root.querySelector("a[data-follow]");
  if (onward) setTimeout(() => follow(onward));
}

// The log is a reversed column, so it is at its end when scrollTop is 0.
function showLatest(log) {
  if (log.told === log.textContent) return;
  if (log.told && log.querySelector("[data-sought]:last-child")) log.scrollIntoView({ block: "nearest" });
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
  let era;
  let retry;
  let lastTap = NO_TAP;
  let tick; // the number of a replay's step, which the player did not ask for
  let widgetPressed = false;
  let downTooSoon = false;

  // A new board can take seconds, and what is done to the old one meanwhile must not reach it.
  const app = document.querySelector("[data-test-script-state]");
  const redrawing = () => widgetPressed && app.dataset.testScriptState !== "notRunning";
  new MutationObserver(() => (widgetPressed = redrawing())).observe(app, { attributes: true });
  const busy = () => waiting.some(([number]) => number !== tick) || redrawing();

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
    const root = element.closest(".surface");
    clearTimeout(root.timer); // or a replay's next step would undo a pause
    waiting = [...waiting, [++count, root.link.name, command, era]];
    if (element.matches("[data-after][data-rapid]")) tick = count;
    if (!inFlight) flush();
    return count;
  }

  function acknowledge(applied, presentEra) {
    era = presentEra;
    waiting = waiting.filter((entry) => entry[0] > applied && entry[3] === era);
    if (inFlight && !waiting.some(([number]) => number <= inFlight)) flush();
  }

  function doubled({ timeStamp, clientX, clientY, detail }) {
    const near = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < DOUBLE_PIXELS;
    const since = timeStamp - lastTap.timeStamp;
    // The system's own double-click time may be longer, and `detail` tells of it.
    return near && (since < DOUBLE_MS || (detail === 2 && lastTap.detail === 1));
  }

  // Before all other listeners, Streamlit's too: its buttons must not act twice either.
  function screen(event) {
    if (event.target.closest("[data-rapid], input, form button:not([data-command], [data-testid])")) return;
    const unseen = busy() || (downTooSoon && event.detail > 0);
    const hasty = unseen || event.timeStamp - lastTap.timeStamp < REACH_MS;
    const widget = event.target.closest(WIDGETS);
    if (doubled(event) || (hasty && event.target.closest(CLICKABLE)) || (widget && busy())) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const { timeStamp, clientX, clientY, detail } = event;
      lastTap = event.target.closest(BUTTONS) ? { timeStamp, clientX, clientY, detail } : NO_TAP;
      if (widget) widgetPressed = true;
    }
  }

  addEventListener("pointerdown", () => (downTooSoon = busy()), true);
  addEventListener("click", screen, true);
  addEventListener("contextmenu", (event) => event.target.closest(ALTERNATE) && screen(event), true);
  addEventListener("pagehide", rememberAddress);
  listen(post, busy);
  const awaits = (number) => waiting.some((entry) => entry[0] === number);
  return { post, acknowledge, awaits, busy, redrawing };
}

function surfaces() {
  return [...document.querySelectorAll(".surface")];
}

function listen(post, busy) {
  const on = (type, selector, act) =>
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element?.closest(".surface")) act(element, event);
    });
  const filled = (element, text) => element.dataset.command.replace("{}", () => text);

  on("click", CLICKABLE, (element, event) => {
    post(element, element.dataset.command);
    // After a mouse click, Enter and the space bar must not press it again.
    if (event.detail) element.blur();
  });
  on("click", "a[data-page]", turnPage);
  // A list that the server opened closes on a click elsewhere, or on Escape.
  const closeList = () => {
    const list = document.querySelector(".drawer[data-open]");
    if (list) post(list, list.dataset.open);
  };
  document.addEventListener("click", ({ target }) => {
    if (!target.closest(`.drawer, ${CLICKABLE}`)) closeList();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeList());
  on("contextmenu", ALTERNATE, (element, event) => {
    event.preventDefault();
    if (!busy()) post(element, element.dataset.altCommand);
  });
  on("change", "select[data-command]", (select) => post(select, filled(select, select.value)));
  on("submit", "form[data-command]", (form, event) => {
    event.preventDefault();
    const box = form.querySelector("input");
    if (box.value.trim()) post(form, filled(form, box.value));
    box.value = "";
  });

  document.addEventListener("keydown", (event) => press(event, post));
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, preview);
}

function preview({ target }) {
  const command = target.closest?.(CLICKABLE)?.dataset.command;
  for (const element of document.querySelectorAll("[data-preview]")) {
    element.toggleAttribute("data-shown", element.dataset.preview === command);
  }
}

// Streamlit turns the page on a change of history, as it does for the Back button. The tab's own
// storage remembers each page's address, because a reload empties Streamlit's session.
function turnPage(link, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(link);
}

function follow(link) {
  if (link.pathname === location.pathname) return;
  rememberAddress();
  history.pushState({}, "", link.pathname + (link.search || sessionStorage.getItem(link.pathname) || ""));
  dispatchEvent(new PopStateEvent("popstate"));
}

function rememberAddress() {
  sessionStorage.setItem(location.pathname, location.search);
}

function press(event, post) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (target.matches("[data-command][role=button]") && (key === "Enter" || key === " ")) {
    event.preventDefault();
    return target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
  const box = document.querySelector(".surface .prompt input");
  // In the empty command box, keys that have nothing to edit still play.
  const idle = target === box && !box.value && /^(Arrow|Page)/.test(key);
  if ((target.closest(EDITABLE) && !idle) || document.querySelector(OVERLAID)) return;
  const reading = target.closest(`${READABLE}, details[open]`);
  const name = event.shiftKey && key.length > 1 ? `Shift+${key}` : key;
  const root = !reading && surfaces().find(({ link }) => Object.hasOwn(link.keys, name));
  if (root) {
    event.preventDefault();
    if (!event.repeat) post(root, root.link.keys[name]);
  } else if (/^\p{L}$/u.test(key)) {
    box?.focus();
  }
}
