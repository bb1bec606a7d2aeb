// Joins each borrowed phrase in the transcript to where it came from. Only the browser knows where a phrase lies.

const SVG = "http://www.w3.org/2000/svg";

export class Threads {
  #list;
  #drawing;
  #observers;
  #frame = 0;

  /**
   * @param {Element} list Holds marks with `data-borrows="N"`, and their sources with `data-lends="N …"`.
   * @param {Element} drawing An empty SVG that lies under the list.
   */
  constructor(list, drawing) {
    this.#list = list;
    this.#drawing = drawing;
    const redraw = () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#draw());
    };
    const resizes = new ResizeObserver(redraw);
    const changes = new MutationObserver(redraw);
    resizes.observe(list);
    changes.observe(list, { subtree: true, childList: true, characterData: true, attributeFilter: ["class"] });
    this.#observers = [resizes, changes];
    list.addEventListener("pointerover", (event) => this.#light(/** @type {Element} */ (event.target).closest("mark")));
    list.addEventListener("pointerleave", () => this.#light(null));
  }

  close() {
    cancelAnimationFrame(this.#frame);
    for (const observer of this.#observers) observer.disconnect();
  }

  #draw() {
    const origin = this.#drawing.getBoundingClientRect();
    const sources = marksByNumber(this.#list, "data-lends");
    const threads = [];
    for (const [number, taken] of marksByNumber(this.#list, "data-borrows")) {
      const source = sources.get(number);
      const from = [...(source?.getClientRects() ?? [])].at(-1);
      const to = taken.getClientRects()[0];
      if (!from || !to) continue;
      const thread = document.createElementNS(SVG, "path");
      thread.setAttribute("d", curve(from, to, origin));
      thread.setAttribute("class", taken.className);
      thread.classList.toggle(
        "chosen",
        Boolean(source?.querySelector(".evidence") && taken.querySelector(".evidence")),
      );
      thread.dataset.thread = number;
      threads.push(thread);
    }
    this.#drawing.replaceChildren(...threads);
  }

  /** @param {HTMLElement | null} mark */
  #light(mark) {
    const numbers = `${mark?.dataset.borrows} ${mark?.dataset.lends}`.split(" ");
    for (const thread of this.#drawing.querySelectorAll("path"))
      thread.classList.toggle("lit", numbers.includes(thread.dataset.thread ?? ""));
  }
}

/**
 * A phrase may be cut into several marks, and the first stands for it.
 * @param {Element} list
 * @param {string} attribute
 */
function marksByNumber(list, attribute) {
  /** @type {Map<string, Element>} */
  const marks = new Map();
  for (const mark of list.querySelectorAll(`[${attribute}]`)) {
    for (const number of mark.getAttribute(attribute)?.split(" ") ?? []) {
      if (!marks.has(number)) marks.set(number, mark);
    }
  }
  return marks;
}

/**
 * From the foot of one phrase to the head of the other, where it ends in an arrow.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {DOMRect} origin
 */
function curve(from, to, origin) {
  const startX = from.left + from.width / 2 - origin.left;
  const startY = from.bottom - origin.top;
  const endX = to.left + to.width / 2 - origin.left;
  const endY = to.top - origin.top - 1;
  const middleY = (startY + endY) / 2;
  return `M${startX},${startY}C${startX},${middleY + 4} ${endX},${middleY - 12} ${endX},${endY}m-3,-4l3,4l3,-4`;
}
