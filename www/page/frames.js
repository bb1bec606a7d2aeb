// A queue for heavy drawing, which lets the browser lay out and paint after each entry.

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
