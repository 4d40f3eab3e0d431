// One seat's page. It knows no rules: the desk words and draws everything, and this puts it in place.
"use strict";

const part = (id) => document.getElementById(id);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const ROWS = ["throttle", "pitch", "angle"];
const DOUBLE_TAP_MS = 400, PAPERS_AFTER_MS = 300;

let news = null, scene = null, seen = "", pad = null, whole = false, remark = "", stillSince = 0;
let listening = null; // Aborts the wait for news.
// What a reload must not lose: the picks, an order that has had no answer, and whose dice have been read.
const kept = { picks: null, unanswered: null, read: "" };
try { Object.assign(kept, JSON.parse(sessionStorage.getItem(location.pathname))); } catch { /* It may be switched off. */ }

function keep(changes) {
  Object.assign(kept, changes);
  try { sessionStorage.setItem(location.pathname, JSON.stringify(kept)); } catch { /* As above. */ }
}

// Talking to the desk.

/** Asks until the desk answers, or the answer is no longer `wanted`. Gives {value} or {refusal}, or else null. */
async function ask(path, body, wanted = () => true) {
  for (let tries = 0; wanted(); tries++) {
    const control = new AbortController(), forNews = path().startsWith("news");
    const timer = setTimeout(() => control.abort(), forNews ? 27000 : 5000);
    if (forNews) listening = control;
    try {
      const post = body ? { method: "POST", body: JSON.stringify(body) } : {};
      const reply = await fetch(path(), { ...post, signal: control.signal });
      if (reply.ok) return { value: await reply.json() };
      if (![408, 429, 503].includes(reply.status)) return { refusal: await reply.text() };
    } catch { /* The connection is down. */ } finally { clearTimeout(timer); }
    if (forNews) seen = ""; // So that the first answer comes at once, and shows that the desk is back.
    if (tries && scene && !scene.over) tell(scene.words.offline);
    await pause(Math.min(2000, 250 * tries));
  }
  return null;
}

async function follow() {
  for (;;) {
    const { value, refusal } = await ask(() => `news?seen=${seen}&scene=${scene ? news.scene : ""}`);
    tell(refusal);
    if (refusal) return (part("table").hidden = true);
    seen = value.seen;
    take(value.news, value.scene);
  }
}

function take(latest, newScene) {
  const before = news;
  news = latest;
  if (newScene) showScene(newScene);
  if (before?.turn !== news.turn) {
    remark = "";
    stillSince = before ? performance.now() : -Infinity;
  } else if (before.sealed && !news.sealed) remark = scene.words.withdrawn;
  // The desk's first picks stand, unless this page has its own for the turn, and no other page has sealed since.
  const elsewhere = before && news.sealed && !same(before.sealed, news.sealed) && !kept.unanswered && !same(pad?.order, news.sealed);
  if (kept.picks?.turn !== news.turn || !news.pad || elsewhere) keep({ picks: news.pad?.picks ?? null });
  if (newScene || !pad || pad.picks.turn !== news.turn || same(kept.picks, news.pad?.picks)) showPad(news.pad);
  if (pad && !same(kept.picks, pad.picks)) pick({});
  show();
}

async function pick(changes) {
  const picks = { ...kept.picks, ...changes }, wanted = () => kept.picks === picks;
  keep({ picks });
  remark = "";
  show();
  const answer = await ask(() => "pad", picks, wanted);
  if (answer?.value && wanted()) {
    keep({ picks: answer.value.picks });
    showPad(answer.value);
    show();
  }
}

/** The desk takes the same order twice as once, so it is sent until an answer comes. */
async function send(sent) {
  keep({ unanswered: sent });
  remark = "";
  show();
  const { refusal } = await ask(() => "order", sent);
  keep({ unanswered: null });
  remark = refusal ?? "";
  show();
}

// Showing.

function tell(trouble) {
  part("trouble").hidden = !trouble;
  part("trouble").textContent = trouble ?? "";
}

function element(tag, text, attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function parsed(svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const name of ["title", "desc"]) picture.querySelector(name)?.remove();
  return picture;
}

function onThePage(svg) {
  const picture = parsed(svg);
  picture.setAttribute("width", scene.page[2]);
  picture.setAttribute("height", scene.page[3]);
  return picture;
}

function figure(drawing) {
  const made = element("div", "", { role: "img", "aria-label": drawing.told });
  made.append(parsed(drawing.svg));
  return made;
}

function written(lines) {
  return lines.map((line) => {
    const made = element(line.heading ? "h3" : "p", line.text);
    made.style.color = line.ink;
    return made;
  });
}

function showScene(latest) {
  const before = scene;
  scene = latest;
  if (before?.language !== scene.language) {
    document.documentElement.lang = scene.language;
    for (const each of document.querySelectorAll("[data-word]")) each.textContent = scene.words[each.dataset.word];
    for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", scene.words[each.dataset.label]);
  }
  document.title = `${scene.title} – Samoloty`;
  part("heading").textContent = scene.heading;
  part("sheet").replaceChildren(onThePage(scene.sheet));
  part("fresh-dice").replaceChildren(...(scene.dice ? [figure(scene.dice)] : []));
  setTimeout(() => showPapers(latest), before ? PAPERS_AFTER_MS : 0);
}

/** What lies below the first screen waits until the turn has been painted. */
async function showPapers(forScene) {
  const papers = (await ask(() => "papers", null, () => scene === forScene))?.value;
  if (!papers || scene !== forScene) return;
  const cards = papers.cards.map(figure);
  part("cards").replaceChildren(...cards.splice(news.seat, 1), ...cards);
  part("dice").replaceChildren(...(scene.dice ? [figure(scene.dice)] : []));
  part("log").replaceChildren(...written(papers.log));
  part("rules").replaceChildren(...written(papers.rules));
}

/** Buttons are made once and then reworded, so that none is replaced under a thumb or loses the focus. */
function showPad(latest) {
  pad = latest;
  part("preview").replaceChildren(...(pad ? [onThePage(pad.preview)] : []));
  for (const row of pad ? ROWS : []) {
    pad[row].forEach((button, index) => {
      const made = part(row).children[index] ?? part(row).appendChild(element("button", "", { value: button.value }));
      made.replaceChildren(button.label, element("small", button.detail));
      made.setAttribute("aria-label", button.name);
      made.setAttribute("aria-disabled", Boolean(button.barred));
      made.classList.toggle("risky", button.risky);
      made.style.setProperty("--value", button.value);
      made.onclick = () => (button.barred ? ((remark = button.barred), show()) : pick({ [row]: button.value }));
    });
  }
}

function show() {
  if (!news) return;
  const { words } = scene, me = news.pilots[news.seat];
  const fresh = Boolean(scene.dice) && kept.read !== news.turn && !news.sealed;
  const revealing = fresh || (Boolean(scene.dice) && !pad), ordering = Boolean(pad) && !revealing;
  const settled = Boolean(pad) && same(kept.picks, pad.picks);
  const isSealed = settled && Boolean(news.sealed) && same(pad.order, news.sealed);
  const unsent = news.sealed && !isSealed && !kept.unanswered ? words.unsent : "";

  document.documentElement.style.setProperty("--ink", me.ink);
  document.body.dataset.turn = news.turn;
  part("table").hidden = false;
  part("name").textContent = me.name;
  part("pilots").replaceChildren(...news.pilots.map((pilot) => {
    const made = element("li", pilot.name, { class: pilot.state, "aria-label": `${pilot.name}: ${words[pilot.state]}` });
    made.style.setProperty("--own", pilot.ink);
    return made;
  }));
  part("view").setAttribute("viewBox", (whole ? scene.page : ordering ? pad.frame : news.frame).join(" "));
  part("whole").setAttribute("aria-pressed", whole);
  part("reach").setAttribute("aria-pressed", Boolean(kept.picks?.reach));

  const untouched = ordering && !news.sealed && same(kept.picks, news.pad.picks);
  const told = !ordering || isSealed || (untouched && news.sentence) ? news.sentence : `${pad.sentence} ${unsent}`;
  if (part("sentence").textContent !== (remark || told)) part("sentence").textContent = remark || told;
  part("sentence").classList.toggle("warning", Boolean(remark));
  for (const row of ROWS) {
    for (const button of part(row).children) button.setAttribute("aria-pressed", button.value === String(kept.picks?.[row]));
  }
  part("pad").setAttribute("aria-busy", !settled);
  part("send").textContent = words[kept.unanswered ? "sending" : isSealed ? "sealed" : news.sealed ? "change" : "send"];
  part("send").disabled = Boolean(kept.unanswered) || isSealed || !settled || !pad.order;

  const shown = {
    pad: ordering, reach: ordering, preview: ordering, next: pad, resign: pad, pdf: scene.over,
    sentence: remark || told, reveal: revealing, "old-dice": scene.dice && !revealing,
  };
  for (const [id, is] of Object.entries(shown)) part(id).toggleAttribute("hidden", !is);
}

// The pilot's taps.

part("send").onclick = () => {
  const sent = { turn: news.turn, order: pad.order, replaces: news.sealed };
  if (!pad.warning || confirm(pad.warning)) send(sent);
};
part("resign").onclick = () => {
  const sent = { turn: news.turn, order: { order: "resign" } };
  if (!kept.unanswered && confirm(scene.words.resigning)) send(sent);
};
part("next").onclick = () => {
  if (performance.now() - stillSince < DOUBLE_TAP_MS) return; // It lies where Send was.
  keep({ read: news.turn });
  show();
};
part("reach").onclick = () => pick({ reach: !kept.picks.reach });
part("whole").onclick = () => { whole = !whole; show(); };
// A phone that wakes up may be waiting on a connection that is long dead.
for (const event of ["visibilitychange", "online", "pageshow"]) {
  addEventListener(event, () => news && !document.hidden && listening.abort());
}

follow();
if (kept.unanswered) send(kept.unanswered);
