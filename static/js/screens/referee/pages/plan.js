// From a head count to a plan, and from the plan to balanced teams.
import { explain, request } from "../../../net/api.js";
import { send } from "../../../net/commands.js";
import { html, nothing, redraw, scoped, set } from "../../../ui/draw.js";
import { tell } from "../../../ui/notice.js";
import { t } from "../../../ui/words.js";
import { card } from "../controls.js";
import { query } from "../query.js";

/** @typedef {{sizes: number[], setters: boolean, assistants: number, heats: number[][]}} Plan */

const USUAL_COUNT = 35;
const plans = /** @type {ReturnType<typeof query<Plan[]>>} */ (query());
// The count follows the list of people until the referee types one.
const counts = scoped(() => ({ typed: /** @type {string | undefined} */ (undefined) }));
const picks = scoped(() => ({ index: /** @type {number | undefined} */ (undefined) }));

/** @param {Plan} plan */
function describe({ sizes, setters, assistants, heats }) {
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const extras = [
    heats.length > 1 && t("plan.heats", { n: heats.length }),
    setters && t("plan.setters"),
    assistants && t("plan.assistants", { n: assistants }),
  ].filter(Boolean);
  return html`<b>${t("plan.teams", { n: sizes.length, size: least === most ? most : `${least}–${most}` })}</b>
    <small>${extras.join(" · ") || t("plan.plain")}</small>`;
}

/** @param {Day} day @param {() => void} formed
 * @returns {Panel} */
export function plan(day, formed) {
  const input = counts(day.people.length);
  const typed = input.typed ?? String(day.people.length || USUAL_COUNT);
  const count = Math.round(Number(typed));
  const pick = picks(count);
  const { answer, problem, busy } = plans(`plans?count=${count}`);
  const type = (/** @type {import("../controls.js").Typed} */ { target }) => {
    input.typed = target.value;
    redraw();
  };
  const form = async () => {
    try {
      const proposal = await request(`proposal?count=${count}&plan=${pick.index ?? ""}`);
      if (await send("form_teams", await proposal.json())) formed();
    } catch (error) {
      tell(explain(error));
    }
  };
  const options = answer?.map(
    (each, index) =>
      html`<button aria-pressed=${index === (pick.index ?? 0)} @click=${set(pick, { index })}><span>${describe(each)}</span></button>`,
  );
  return {
    body: card(
      t("plan"),
      html`<label class="field short">${t("plan.count")}
          <input type="number" min="6" max="1000" .value=${typed} @input=${type}>
        </label>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
        <div class="offers">${options}</div>`,
      t(day.people.length ? "plan.hint" : "plan.hint.no_names", { n: day.people.length }),
    ),
    main: [{ label: t("plan.form"), act: answer && !busy ? form : undefined }],
  };
}
