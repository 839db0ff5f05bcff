extension Assets {
  /// The pages' stylesheet.
  static let stylesheet = #"""
    :root {
      color-scheme: light dark;
      --page: #f1f2f9; --card: #fff; --ink: #191a2b; --quiet: #585c72; --line: #d9dbe9; --edge: #6f748c;
      --accent: #5336d6; --on-accent: #fff; --wash: #f2efff; --bad: #bd1a2d; --focus: #fd0;
      --bar-start: #7c5cff; --bar-end: #10b981; --font: system-ui, sans-serif; --radius: .5rem; --width: 42rem; --logo-height: 3rem;
    }
    progress { --fill: linear-gradient(to right, var(--bar-start), var(--bar-end)); }
    [dir=rtl] progress { --fill: linear-gradient(to left, var(--bar-start), var(--bar-end)); }
    /* Joined letters must not be spaced, and a code reads left to right in any language. */
    [dir=rtl] h1 { letter-spacing: 0; }
    [dir=rtl] input:is(.email, .url, .phone, .iban, .bic, .path, .location, .integer, .number, .money) { direction: ltr; text-align: right; }
    [dir=rtl] input:is(.text, .date, .time, .datetime, .month), textarea, .prose { unicode-bidi: plaintext; }
    [dir=rtl] :is(input, .prose) { text-align: right; }
    [dir=rtl] :is(footer, .status) p.prose { text-align: center; }
    @media screen and (prefers-color-scheme: dark) {
      :root {
        --page: #12131d; --card: #1e2030; --ink: #f0f0f8; --quiet: #abafc6; --line: #383b52; --edge: #8d92ad;
        --accent: #b3a3ff; --on-accent: #12131d; --wash: #2a2848; --bad: #ff8c99;
      }
    }

    * { box-sizing: border-box; }
    html { scroll-padding-top: 9rem; }
    body { margin: 0; background: var(--page); color: var(--ink); font: 1.0625rem/1.5 var(--font); overflow-wrap: anywhere; }
    main { max-width: var(--width); margin: 0 auto; padding: clamp(1rem, 4vw, 2.5rem) .75rem 4rem; overflow-x: clip; }
    h1 { margin: 0 0 1.25rem; font-size: clamp(1.5rem, 5vw, 2rem); line-height: 1.2; letter-spacing: -.01em; }
    h2 { margin: 0 0 .25rem; font-size: 1.1875rem; }
    a, .link, summary { color: var(--accent); text-underline-offset: .15em; }
    :focus-visible { outline: 3px solid var(--focus); outline-offset: 2px; box-shadow: 0 0 0 2px var(--ink); }
    .prose { white-space: pre-line; }
    .around { display: block; margin-bottom: .2rem; color: var(--quiet); font-size: 1rem; font-weight: 600; letter-spacing: 0; }
    .marked ul, .marked ol { margin: .5rem 0; padding-inline-start: 1.5rem; }
    .hint p, .note .marked > :first-child { margin-top: 0; }
    .hint p, .note .marked > :last-child { margin-bottom: 0; }
    img { display: block; max-width: 100%; margin-top: .5rem; border-radius: var(--radius); }
    .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

    header { position: sticky; top: 0; z-index: 2; background: var(--card); border-bottom: 1px solid var(--line); }
    header div { display: flex; justify-content: space-between; gap: 1rem; max-width: var(--width); margin: auto; padding: .6rem 1rem; font-size: .875rem; }
    header a { overflow: hidden; color: var(--ink); font-weight: 600; text-decoration: none; text-overflow: ellipsis; white-space: nowrap; }
    header span { color: var(--quiet); white-space: nowrap; }
    header b { unicode-bidi: isolate; }
    progress { display: block; width: 100%; height: .5rem; border: 0; appearance: none; background: var(--line); }
    progress::-webkit-progress-bar { background: var(--line); }
    progress::-webkit-progress-value { background: var(--fill); }
    progress::-moz-progress-bar { background: var(--fill); }

    .logo { height: var(--logo-height); margin: 0 0 1.25rem; border-radius: 0; object-fit: contain; }
    footer { max-width: var(--width); margin: auto; padding: 0 1rem 2rem; color: var(--quiet); font-size: .875rem; text-align: center; }
    footer ul { display: flex; flex-wrap: wrap; justify-content: center; gap: .5rem 1.5rem; margin: 0; padding: 0; list-style: none; }

    .card { padding: clamp(1.25rem, 5vw, 2.5rem); border: 1px solid var(--line); border-radius: calc(2 * var(--radius)); background: var(--card); }
    .stack { border-radius: calc(4.5 * var(--radius)); background: var(--wash); }
    /* Each pair of shadows is the edge of a card that is still to come. */
    .stack {
      --one: 0 19px 0 -10px var(--card), 0 19px 0 -9px var(--line);
      --two: 0 38px 0 -20px var(--card), 0 38px 0 -19px var(--line);
      --three: 0 57px 0 -30px var(--card), 0 57px 0 -29px var(--line);
    }
    .left-1 { box-shadow: var(--one); }
    .left-2 { box-shadow: var(--one), var(--two); }
    .left-3 { box-shadow: var(--one), var(--two), var(--three); }
    form[data-step] { touch-action: pan-y pinch-zoom; }

    .question { margin-bottom: 1.5rem; }
    .question > label:not(.option), legend { display: block; padding: 0; font-weight: 600; }
    fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
    .hint, .error { margin: .1rem 0 0; font-size: .9375rem; }
    .hint, small { color: var(--quiet); }
    .error { color: var(--bad); font-weight: 600; }
    .faulty { padding-inline-start: .9rem; border-inline-start: 4px solid var(--bad); }
    input[type=text], input[type=password], select, textarea {
      width: 100%; margin-top: .4rem; padding: .6rem .75rem; border: 1.5px solid var(--edge); border-radius: var(--radius);
      background: var(--card); color: inherit; font: inherit;
    }
    input.date, input.time, input.datetime, input.month, input.money, input.integer, input.number, input.bic { max-width: 14rem; }
    .faulty [aria-invalid] { border-color: var(--bad); }
    .option { display: flex; gap: .75rem; margin-top: .5rem; padding: .65rem .85rem; border: 1.5px solid var(--line); border-radius: var(--radius); cursor: pointer; }
    .option:has(:checked) { border-color: var(--accent); background: var(--wash); }
    .option input { flex: none; width: 1.25rem; height: 1.25rem; margin: .17rem 0 0; accent-color: var(--accent); }
    .option small, .ranking small { display: block; }
    .option img, .ranking img { max-height: 8rem; }
    .question.block { margin-bottom: .75rem; }
    .value { display: block; font-size: 1.5rem; }

    .scale .options { display: flex; flex-wrap: wrap; gap: 0 .3rem; }
    .scale .options .option { flex: 1 1 0; flex-direction: column; align-items: center; gap: .2rem; min-width: min-content; padding: .5rem .2rem; text-align: center; overflow-wrap: normal; }
    .ends { display: flex; justify-content: space-between; gap: 1rem; }
    .ends :last-child { text-align: end; }
    /* On a phone a grid is a question after a question. */
    @media (min-width: 40rem) {
      .question.grid { margin: 0; padding: .3rem 0; border-bottom: 1px solid var(--line); }
      .grid + :not(.grid), .grid + .first { margin-top: 1.5rem; }
      .grid fieldset { display: grid; grid-template-columns: 2fr 3fr; align-items: end; }
      .grid legend { float: inline-start; padding-block: .5rem; padding-inline: 0 1rem; }
      .grid .options { display: flex; grid-area: 1 / 2; }
      .grid .option { flex: 1 1 0; flex-direction: column-reverse; align-items: center; gap: .4rem; margin: 0; padding: .6rem .2rem; border: 0; text-align: center; }
      .grid .option:has(:checked) { background: none; }
      .grid:not(.first) .option span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    }

    .items, .ranking ol, .ranking ul { margin: 0; padding: 0; list-style: none; }
    .items { margin-bottom: 1.5rem; }
    .items li, .ranking li { display: flex; align-items: center; gap: .9rem; border-bottom: 1px solid var(--line); }
    .items li > span, .ranking li > span { flex: 1; }
    .items .link, .items a, .ranking .link { position: relative; margin: 0; white-space: nowrap; }
    .ranking li { margin-top: .5rem; padding: 0 .85rem; border: 1.5px solid var(--line); border-radius: var(--radius); }
    .ranking ol li { border-color: var(--accent); background: var(--wash); counter-increment: rank; }
    .ranking ol li::before { content: counter(rank); font-weight: 700; }
    .ranking .link { font-size: .9375rem; }

    input[type=file] { display: block; max-width: 100%; margin-top: .5rem; font: inherit; }
    ::file-selector-button { margin-inline-end: .75rem; padding: .6rem 1rem; border: 0; border-radius: var(--radius); background: var(--wash); color: var(--accent); font: inherit; font-weight: 600; cursor: pointer; }
    .file { margin: .5rem 0 0; padding: .65rem .85rem; border-radius: var(--radius); background: var(--wash); }
    .file .hint { display: block; }
    canvas { display: block; width: 100%; margin-top: .4rem; border: 1.5px solid var(--edge); border-radius: var(--radius); touch-action: none; cursor: crosshair; }
    progress.upload { margin-top: 1.5rem; }
    .note, .notice { padding: .8rem 1rem; border-inline-start: 4px solid var(--accent); border-start-end-radius: var(--radius); border-end-end-radius: var(--radius); background: var(--wash); }
    .notice { margin: 0 0 1.5rem; text-align: start; }
    .notice p { margin: .25rem 0 0; white-space: pre-line; }
    .notice p:first-child { margin: 0; font-weight: 600; }
    .summary { margin-bottom: 1.5rem; padding: 1rem 1.25rem; border: 3px solid var(--bad); border-radius: var(--radius); }
    .summary:focus-visible, .notice:focus-visible { box-shadow: none; outline-offset: 0; }
    .summary ul { margin: 0; padding: 0; list-style: none; }
    .summary li, .summary a { margin-top: .4rem; color: var(--bad); font-weight: 600; }

    .actions { display: flex; flex-direction: row-reverse; align-items: center; justify-content: space-between; margin-top: 2rem; }
    .button {
      display: inline-block; padding: .7rem 1.9rem; border: 0; border-radius: var(--radius); background: var(--accent); color: var(--on-accent);
      font: inherit; font-weight: 600; text-decoration: none; cursor: pointer;
    }
    .button:hover { filter: brightness(1.12); }
    .secondary { background: var(--wash); color: var(--accent); }
    .danger { background: var(--bad); }
    .link { margin-inline-end: 1rem; padding: .6rem 0; border: 0; background: none; font: inherit; text-decoration: underline; cursor: pointer; }

    a.link { display: inline-block; }
    .aside { margin: 1rem 0 -.5rem; font-size: .9375rem; text-align: center; }
    .aside .link { margin: 0 .6rem; }
    .saved { padding: .8rem 1rem; border-radius: var(--radius); background: var(--wash); font-family: ui-monospace, monospace; user-select: all; }

    .answers { margin-top: 1.75rem; }
    .answers.untitled { margin-top: 0; }
    .answers:not(.untitled) + .untitled { margin-top: 1.25rem; }
    .answers .answers:not(.untitled) { margin-top: 1rem; padding-inline-start: .9rem; border-inline-start: 3px solid var(--line); }
    .answers :is(h3, h4, h5, h6, .block) { margin: 0; font-size: 1.0625rem; font-weight: 600; }
    .answers dl + .block { margin-top: 1rem; }
    dl, dd { margin: 0; }
    dl div { display: grid; grid-template-columns: 1fr 1fr 4.5rem; gap: 0 1rem; padding: .55rem 0; border-bottom: 1px solid var(--line); }
    dt { color: var(--quiet); }
    dd + dd { position: relative; text-align: end; white-space: nowrap; }
    .computed dd { font-weight: 700; }
    @media (max-width: 32rem) {
      dl div { grid-template-columns: 1fr auto; }
      dt { grid-column: 1 / -1; font-size: .9375rem; }
    }

    .status { text-align: center; }
    .status .marked:has(li) { text-align: start; }
    .status details, .languages { margin-top: 1.5rem; }
    .languages { font-size: .9375rem; text-align: center; }
    .languages a, .languages .link { margin: 0 .6rem; }
    .languages [aria-current] { color: var(--ink); text-decoration: none; }
    summary { cursor: pointer; }
    .ring { display: grid; place-items: center; width: 11rem; margin: 1.75rem auto; font-size: 1.125rem; }
    .ring > * { grid-area: 1 / 1; }
    .ring svg { transform: rotate(-90deg); fill: none; stroke-width: 10; }
    .ring stop { stop-color: var(--bar-start); }
    .ring stop:first-child { stop-color: var(--bar-end); }
    .ring .track { stroke: var(--line); }
    .ring .done { stroke: url(#fill); stroke-linecap: round; }
    .reference { margin: 1.5rem 0; padding: 1rem; border: 1px solid var(--line); border-radius: var(--radius); background: var(--wash); }
    .reference strong, .reference small { display: block; }
    .reference strong { font: 700 clamp(1.375rem, 6vw, 1.875rem)/1.5 ui-monospace, monospace; user-select: all; }
    .receipt { margin: 2rem 0; text-align: start; }
    .receipt dl div { grid-template-columns: 1fr 1fr; }
    .index { margin: 0; padding: 0; list-style: none; }
    .index a { display: block; padding: .8rem 0; border-top: 1px solid var(--line); }

    @media print {
      :root { color-scheme: light; }
      body { background: none; font-size: 11pt; }
      header, footer, .ring, .status :is(form, button), .actions, .aside, .languages, dd + dd { display: none; }
      main { max-width: none; padding: 0; }
      .card, .stack { padding: 0; border: 0; background: none; box-shadow: none; }
      dl div { padding: .25rem 0; break-inside: avoid; }
      h2, h3, h4 { break-after: avoid; }
    }
    @media (prefers-reduced-motion: no-preference) {
      .revealed { animation: reveal .2s ease-out; }
    }
    @keyframes reveal { from { opacity: 0; transform: translateY(-.5rem); } }

    """#
}
