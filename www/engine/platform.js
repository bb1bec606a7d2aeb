// What differs between a browser and Node. node/entrain.js puts its own in their place.

export const platform = {
  /** @type {(script: URL, name?: string) => Worker} */
  startWorker: (script, name) => new Worker(script, { type: "module", name }),
  /** @type {(path: string) => string} */
  resolve: (path) => new URL(path, location.href).href,
};
