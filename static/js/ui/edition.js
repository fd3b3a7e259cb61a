/** Whether the desk runs in this browser, with no server. */
export const inPocket = "pocket" in document.documentElement.dataset;
