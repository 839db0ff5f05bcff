// Conveniences only: every page works without them, and the server decides what applies and what is valid.
"use strict";

const form = document.querySelector("form[data-step]");
if (form) {
  revealQuestions(form);
  followSwipes(form);
}

// Asks the server which questions the answers so far bring up, and shows them in place.
function revealQuestions(form) {
  const list = form.querySelector(".questions");
  // Questions that have gone stay here, so that what was typed in them comes back with them.
  const known = new Map([...list.children].map((question) => [question.dataset.id, question]));
  const words = (question) => [...question.querySelectorAll("[data-words]")];
  const choices = (question) => [...question.querySelectorAll("option, .option input")].map((each) => each.value).join("\n");
  const defaults = (question) => [...question.querySelectorAll("[data-default]")].map((each) => "=" + each.value).join("");
  let latest = 0;
  let pause;

  function updated(fresh) {
    const old = known.get(fresh.dataset.id);
    if (!old || choices(old) !== choices(fresh) || (defaults(fresh) && defaults(fresh) !== defaults(old))) {
      fresh.classList.add("revealed");
      known.set(fresh.dataset.id, fresh);
      return fresh;
    }
    const freshWords = words(fresh);
    words(old).slice(0, freshWords.length).forEach((part, index) => {
      if (part.textContent !== freshWords[index].textContent) part.replaceChildren(...freshWords[index].childNodes);
    });
    return old;
  }

  async function refresh() {
    const turn = ++latest;
    const body = new URLSearchParams(new FormData(form));
    body.set("action", "preview");
    const reply = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
    if (!reply?.ok || reply.redirected) return;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (turn !== latest) return;
    const focused = document.activeElement;
    const wanted = [...page.querySelectorAll(".question")].map(updated);
    [...list.children].filter((question) => !wanted.includes(question)).forEach((question) => question.remove());
    const missing = wanted.filter((question) => question.parentNode !== list);
    wanted.forEach((question, index) => {
      if (missing.includes(question)) list.insertBefore(question, list.children[index] ?? null);
    });
    if (!focused.isConnected) {
      const twin = form.querySelector(`[name="${focused.name}"]`);
      twin?.focus();
      twin?.select?.();
    }
    // A question that comes back with its answer may bring up others.
    if (missing.length > 0) refresh();
  }

  form.addEventListener("input", (event) => {
    latest += 1;
    clearTimeout(pause);
    pause = setTimeout(refresh, event.target.matches("select, .option input") ? 0 : 300);
  });
}

// A swipe to the right goes back, and one to the left goes on, by pressing the same buttons.
function followSwipes(form) {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)");
  let start = null;

  function sideways(event) {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    return Math.abs(x) > 2 * Math.abs(y) ? x : 0;
  }

  function release() {
    start = null;
    form.style.transform = "";
  }

  form.addEventListener("pointerdown", (event) => {
    start = event.pointerType === "touch" && !event.target.matches("input[type=text], input[type=password], textarea") ? event : null;
  });
  form.addEventListener("pointermove", (event) => {
    if (start && !isStill.matches) form.style.transform = `translateX(${sideways(event)}px) rotate(${sideways(event) / 60}deg)`;
  });
  form.addEventListener("pointercancel", release);
  form.addEventListener("pointerup", (event) => {
    const distance = start ? sideways(event) : 0;
    release();
    if (Math.abs(distance) > 90) form.querySelector(`button[value=${distance > 0 ? "back" : "next"}]`)?.click();
  });
}
