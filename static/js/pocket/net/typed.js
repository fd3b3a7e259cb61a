// In place of net/typed.js: the list is kept beside the event, where erasing names reaches it.
import { desk } from "../desk.js";

export { keepTyped } from "../desk.js";

export const typedList = () => desk.typed;
