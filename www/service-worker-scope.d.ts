// What service-worker.js uses of its scope. TypeScript's own library for it cannot be loaded beside the DOM's.

interface ScopeEvent {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
}

export interface Scope {
  /** Each file's SHA-256, by its path. */
  release: { id: string; files: Record<string, string> };
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  importScripts(path: string): void;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: ScopeEvent) => void): void;
}
