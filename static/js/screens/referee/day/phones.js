// "Cards only", which the pocket edition always is: nothing is shown about phones or codes.
import { live } from "../../../net/live.js";
import { nothing } from "../../../ui/draw.js";

const PRINTED_WITH_CODES = ["slips", "tickets"];

export const cardsOnly = () => !live.view?.url;

/** @param {Shown} shown */
export const withPhones = (shown) => (cardsOnly() ? nothing : shown);

/** @param {string} part Of the printed kit. */
export const isOffered = (part) => !(cardsOnly() && PRINTED_WITH_CODES.includes(part));
