export const FOLDER = "/event";
export const EVENT = `${FOLDER}/event.sqlite`;
