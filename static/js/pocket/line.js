// Between the windows of one browser. An empty message asks, and any other is the projector's view.
export const projectorLine = () => new BroadcastChannel("wuermeln.projector");
export const ASK_MS = 1500;

// For what the projector reads beside its view: it sends a path, and gets `{path, status, body}`.
export const readingLine = () => new BroadcastChannel("wuermeln.reading");
