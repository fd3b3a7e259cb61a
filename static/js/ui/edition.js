/** Whether the desk runs in this browser, with no server. */
export const inPocket = "pocket" in document.documentElement.dataset;

/** The pocket edition has no projector until such a window has asked for a view. */
export const projector = { possible: !inPocket };
