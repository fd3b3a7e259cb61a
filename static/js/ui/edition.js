/** Whether the desk runs in this browser, with no server. */
export const inPocket = "pocket" in document.documentElement.dataset;

/** The pocket edition has a projector only while such a window is open. */
export const projector = { possible: !inPocket };
