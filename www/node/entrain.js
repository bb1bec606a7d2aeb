// The module under Node: the same engine, on worker threads.

import "./platform.js";

export * from "../entrain.js";
