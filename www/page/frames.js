// Ways to wait, so that the browser can draw and take input between the steps of heavy work.

/** A tab that is out of sight gets no frames. */
const LONGEST_WAIT_MILLISECONDS = 200;

let last = Promise.resolve();
let waitingCount = 0;
let scrollingFrame = 0;

/** Ends after a frame for which no earlier caller is waiting. */
export async function ownFrame() {
  countWaiting(1);
  last = last.then(nextFrame);
  await last;
  countWaiting(-1);
}

/** @param {number} change */
function countWaiting(change) {
  waitingCount += change;
  // It tells a script that the transcript is not whole yet.
  document.documentElement.toggleAttribute("data-drawing", waitingCount > 0);
}

/** @returns {Promise<void>} */
function nextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
  });
}

/**
 * Scrolls to it now, and again for as long as parts that would move it are waiting to be drawn.
 * @param {Element} element
 */
export function keepInView(element) {
  const scroll = () => element.scrollIntoView({ block: "nearest" });
  const follow = () => {
    scroll();
    if (waitingCount > 0) scrollingFrame = requestAnimationFrame(follow);
  };
  scroll();
  cancelAnimationFrame(scrollingFrame);
  scrollingFrame = requestAnimationFrame(follow);
}

/** Ends in a later task. A timer would do, but a tab that is out of sight gets one timer a second at most. */
export function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}
