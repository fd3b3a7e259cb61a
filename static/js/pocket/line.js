// Between the windows of one browser. An empty message asks, and any other is the projector's view.
export const projectorLine = () => new BroadcastChannel("wuermeln.projector");
export const ASK_MS = 1500;
