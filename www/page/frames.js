// Ways to wait, so that the browser can draw and take input between the steps of heavy work.

/** A tab that is out of sight gets no frames. */
const LONGEST_WAIT_MILLISECONDS = 200;

let last = Promise.resolve();

/** Ends after a frame for which no earlier caller is waiting. */
export function ownFrame() {
  last = last.then(
    () =>
      new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(resolve));
        setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
      }),
  );
  return last;
}

/** Ends in a later task. A timer would do, but a tab that is out of sight gets one timer a second at most. */
export function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}
