// Of several replays in view, the arrow keys steer the one that was last used or pointed at.
let active;

function heightInView(replay) {
  const { top, bottom } = replay.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

function steered() {
  const inView = [...document.querySelectorAll(".replay")].filter((replay) => heightInView(replay) > 0);
  return inView.includes(active) ? active : inView.sort((a, b) => heightInView(b) - heightInView(a))[0];
}

function step(replay, by) {
  const frames = [...replay.querySelectorAll(".frame")];
  const shown = frames.findIndex((frame) => !frame.hidden);
  const wanted = Math.max(0, Math.min(frames.length - 1, shown + by));
  frames.forEach((frame, index) => (frame.hidden = index !== wanted));
  replay.querySelector(".back").setAttribute("aria-disabled", wanted === 0);
  replay.querySelector(".next").setAttribute("aria-disabled", wanted === frames.length - 1);
}

const pageTitle = document.title;

export function followLink() {
  const section = document.querySelector(":target")?.closest("[id^=subject-]");
  active = section?.querySelector(".replay");
  document.title = section ? section.querySelector("h2").textContent : pageTitle;
}

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // In a box that scrolls or takes text, the keys are that box's.
  const isInBox = event.target.closest(".source, pre, .board, .scroll, textarea, select, [contenteditable]");
  if (by && steered() && !isInBox && !event.defaultPrevented && !event.altKey && !event.metaKey) {
    event.preventDefault();
    step(steered(), by);
  }
});

function centre(line) {
  line.parentElement.scrollTop = line.offsetTop - line.parentElement.clientHeight / 2;
}

// A phone shows no scroll bar, so a box that holds more than it shows has to say so.
const overflows = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    target.classList.toggle("overflows", target.scrollWidth > target.clientWidth);
  }
});

function copyOnClick(button) {
  const label = button.textContent;
  let reset;
  button.addEventListener("click", async () => {
    const input = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(input.textContent);
      button.textContent = button.dataset.copied;
    } catch {
      getSelection().selectAllChildren(input);
      button.textContent = document.execCommand("copy") ? button.dataset.copied : button.dataset.selected;
    }
    clearTimeout(reset);
    reset = setTimeout(() => (button.textContent = label), 2000);
  });
}

// Makes the buttons and boxes below `root` work. Each replay starts at the frame `firstFrame`.
export function enliven(root, firstFrame = 0) {
  for (const replay of root.querySelectorAll(".replay")) {
    step(replay, firstFrame);
    replay.querySelector(".back").addEventListener("click", () => step(replay, -1));
    replay.querySelector(".next").addEventListener("click", () => step(replay, 1));
    for (const event of ["pointermove", "focusin"]) {
      replay.addEventListener(event, () => (active = replay));
    }
  }
  root.querySelectorAll(".source .first").forEach(centre);
  // A folded box has no size, so it cannot be scrolled before it opens.
  for (const fix of root.querySelectorAll(".fix")) {
    const showChange = () => centre(fix.querySelector(".removed, .added"));
    fix.addEventListener("toggle", showChange);
    showChange();
  }
  root.querySelectorAll(".board, pre, .scroll").forEach((box) => overflows.observe(box));
  root.querySelectorAll(".copy").forEach(copyOnClick);
}
