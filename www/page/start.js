// Starts the page. The content security policy allows no script in index.html itself.

const { default: start } = await import(new URL("../page.js", import.meta.url).href);
await start();

export {};
