// A clock that stands still while the page is out of sight.

let [counted, since, wasVisible] = [0, performance.now(), !document.hidden];

/** @returns {number} In seconds. */
export function attention() {
  const now = performance.now();
  if (wasVisible) counted += now - since;
  [since, wasVisible] = [now, !document.hidden];
  return counted / 1000;
}

document.addEventListener("visibilitychange", attention);
