/** What a seat's half-made choices last for: the step, but for undos that concern other teams.
 * @param {{step: string, own_step?: string}} view */
export const ownStep = (view) => view.own_step ?? view.step;
