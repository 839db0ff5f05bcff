extension Assets {
  /// The pages' script. They work without it.
  static let script = #"""
    // Conveniences only: every page works without them, and the server decides what applies and what is valid.
    "use strict";

    start();

    function start() {
      document.querySelectorAll("form").forEach(tellTimeZone);
      document.querySelectorAll("[data-print]").forEach(addPrintButton);
      const form = document.querySelector("form[data-step]");
      if (!form) return ignoreSecondClick(document.querySelector("form"));
      revealQuestions(form);
      followSwipes(form);
      showUploads(form);
      addTools(form);
    }

    // So that "today" is the person's own.
    function tellTimeZone(form) {
      const address = new URL(form.getAttribute("action"), location);
      address.searchParams.set("utcOffset", -Math.round(new Date().getTimezoneOffset()));
      form.setAttribute("action", address);
    }

    // The browser would follow the second reply, and only the first can say where the host sends the person.
    function ignoreSecondClick(form) {
      let last = -Infinity;
      form?.addEventListener("submit", (event) => {
        if (event.timeStamp - last < 1000) event.preventDefault();
        else last = event.timeStamp;
      });
      addEventListener("pageshow", () => (last = -Infinity));
    }

    function element(tag, properties) {
      return Object.assign(document.createElement(tag), properties);
    }

    // Puts an error of the script's own after a control, or with no message takes it away.
    function complain(control, message) {
      control.parentNode.querySelector(":scope > .own.error")?.remove();
      if (message) control.after(element("p", { className: "own error", role: "alert", textContent: message }));
    }

    // Asks the server which questions the answers so far bring up, and shows them in place.
    function revealQuestions(form) {
      const list = form.querySelector(".questions");
      // Questions that have gone stay here, so that what was typed in them comes back with them.
      const known = new Map([...list.children].map((question) => [question.dataset.id, question]));
      const words = (question) => [...question.querySelectorAll("[data-words]")];
      const choices = (question) => [...question.querySelectorAll("option, .option input, [data-ranked], [data-choices], [name=rank]")].map((each) => each.value).join("\n");
      const defaults = (question) => [...question.querySelectorAll("[data-default]")].map((each) => "=" + each.value).join("");
      let latest = 0;
      let pause;

      function updated(fresh) {
        const old = known.get(fresh.dataset.id);
        if (!old || choices(old) !== choices(fresh) || (defaults(fresh) && defaults(fresh) !== defaults(old))) {
          fresh.classList.add("revealed");
          known.set(fresh.dataset.id, fresh);
          addTools(fresh);
          return fresh;
        }
        const freshWords = words(fresh);
        words(old).slice(0, freshWords.length).forEach((part, index) => {
          if (part.textContent !== freshWords[index].textContent) part.replaceChildren(...freshWords[index].childNodes);
        });
        return old;
      }

      // `pressed` is the button of a ranking, if one was.
      async function refresh(pressed) {
        const turn = ++latest;
        const body = new URLSearchParams([...new FormData(form, pressed)].filter(([, value]) => typeof value === "string"));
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
          const twin = pressed ? nextButton(pressed) : form.querySelector(`[name="${focused.name}"]`);
          twin?.focus();
          twin?.select?.();
        }
        // A question that comes back with its answer may bring up others.
        if (missing.length > 0) refresh();
      }

      // After a choice is added, the next one to add; after it is moved, the same button if it is still there.
      function nextButton(pressed) {
        const [verb, id] = pressed.value.split(" ");
        const buttons = [...known.get(id).querySelectorAll("[name=rank]")];
        return buttons.find((each) => each.value === pressed.value) ?? buttons.find((each) => each.value.startsWith(verb)) ?? buttons[0];
      }

      // One press at a time, since each works on the order that the last one left.
      let presses = Promise.resolve();
      form.addEventListener("submit", (event) => {
        if (event.submitter?.name !== "rank") return;
        event.preventDefault();
        clearTimeout(pause);
        const value = event.submitter.value;
        presses = presses.then(() => refresh([...form.querySelectorAll("[name=rank]")].find((each) => each.value === value)));
      });
      form.addEventListener("input", (event) => {
        latest += 1;
        clearTimeout(pause);
        pause = setTimeout(() => refresh(), event.target.matches("select, .option input") ? 0 : 300);
      });
    }

    // A swipe to the right goes back, and one to the left goes on, by pressing the same buttons. Right to left, it is mirrored.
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
        start = event.pointerType === "touch" && !event.target.matches("input[type=text], input[type=password], textarea, canvas") ? event : null;
      });
      form.addEventListener("pointermove", (event) => {
        if (start && !isStill.matches) form.style.transform = `translateX(${sideways(event)}px) rotate(${sideways(event) / 60}deg)`;
      });
      form.addEventListener("pointercancel", release);
      form.addEventListener("pointerup", (event) => {
        const distance = start ? sideways(event) : 0;
        release();
        const goesBack = document.dir === "rtl" ? distance < 0 : distance > 0;
        if (Math.abs(distance) > 90) form.querySelector(`button[value=${goesBack ? "back" : "next"}]`)?.click();
      });
    }

    // Sends a page with files as the browser would, and shows how far that has come.
    function showUploads(form) {
      form.addEventListener("change", ({ target }) => {
        if (target.type !== "file") return;
        const isTooLarge = target.files[0]?.size > Number(target.dataset.most);
        if (isTooLarge) target.value = "";
        complain(target, isTooLarge && target.dataset.tooLarge);
      });
      form.addEventListener("submit", (event) => {
        if (event.defaultPrevented || ![...form.querySelectorAll("[type=file]")].some((input) => input.files.length)) return;
        event.preventDefault();
        if (form.querySelector("progress")) return;
        const actions = form.querySelector(".actions");
        const bar = element("progress", { className: "upload", ariaLabel: form.dataset.uploading });
        const request = new XMLHttpRequest();
        request.upload.onprogress = (progress) => Object.assign(bar, { max: progress.total, value: progress.loaded });
        request.onerror = () => {
          bar.remove();
          complain(actions, form.dataset.failed);
        };
        request.onload = () => (request.status === 200 ? location.assign(request.responseURL) : showInPlace(request.responseText));
        request.open("POST", form.getAttribute("action"));
        request.send(new FormData(form, event.submitter));
        complain(actions);
        actions.before(bar);
      });
    }

    function showInPlace(html) {
      const page = new DOMParser().parseFromString(html, "text/html");
      document.title = page.title;
      document.body.replaceWith(page.body);
      document.querySelector("[autofocus]")?.focus();
      start();
    }

    // Adds the controls that are of no use without a script.
    function addTools(container) {
      if (navigator.geolocation) container.querySelectorAll("[data-locate]").forEach(addLocator);
      container.querySelectorAll("[data-draw]").forEach(addSignaturePad);
    }

    function addPrintButton(receipt) {
      const button = element("button", { type: "button", className: "button", textContent: receipt.dataset.print });
      button.onclick = () => print();
      receipt.before(button);
    }

    function addLocator(input) {
      const button = element("button", { type: "button", className: "link", textContent: input.dataset.locate });
      function fill({ coords }) {
        input.value = `${coords.latitude.toFixed(6)}, ${coords.longitude.toFixed(6)}`;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        complain(button);
      }
      button.onclick = () => navigator.geolocation.getCurrentPosition(fill, () => complain(button, input.dataset.unlocated), { timeout: 20000 });
      input.after(button);
    }

    // What is drawn becomes the file that the control would otherwise be given.
    function addSignaturePad(input) {
      const ending = ["png", "jpeg"].find((each) => !input.accept || input.accept.includes("." + each));
      if (!ending) return;
      const canvas = element("canvas", { width: 900, height: 300, role: "img", ariaLabel: input.dataset.draw });
      const clear = element("button", { type: "button", className: "link", textContent: input.dataset.clear });
      const pen = Object.assign(canvas.getContext("2d"), { lineWidth: 5, lineCap: "round", lineJoin: "round", fillStyle: "white" });
      const wipe = () => pen.fillRect(0, 0, canvas.width, canvas.height);
      function draw(event) {
        const scale = canvas.width / canvas.clientWidth;
        pen.lineTo(event.offsetX * scale, event.offsetY * scale);
        pen.stroke();
      }
      canvas.onpointerdown = (event) => {
        canvas.setPointerCapture(event.pointerId);
        pen.beginPath();
        draw(event);
        draw(event);
      };
      canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && draw(event);
      canvas.onlostpointercapture = () => {
        // At once and not by toBlob, so that Continue cannot come first.
        const bytes = Uint8Array.from(atob(canvas.toDataURL("image/" + ending).split(",")[1]), (each) => each.charCodeAt(0));
        const transfer = new DataTransfer();
        transfer.items.add(new File([bytes], "signature." + ending));
        input.files = transfer.files;
      };
      clear.onclick = () => {
        wipe();
        input.value = "";
      };
      input.addEventListener("change", wipe);
      wipe();
      input.before(element("p", { className: "hint", textContent: input.dataset.draw }), canvas, clear);
    }

    """#
}
