import { explain, request } from "../../net/api.js";
import { redraw } from "../../ui/draw.js";

/** An answer from the server that follows what the page asks for, one request at a time.
 * The last answer stays while the next is on its way.
 * @template T */
export function query() {
  let asked = "";
  const state = { answer: /** @type {T | undefined} */ (undefined), problem: "", busy: false };

  /** @param {string} path @param {string} [body] */
  async function fetchAnswer(path, body) {
    state.busy = true;
    try {
      Object.assign(state, { answer: await (await request(path, body)).json(), problem: "" });
    } catch (error) {
      Object.assign(state, { answer: undefined, problem: explain(error) });
    }
    state.busy = false;
    redraw();
  }

  /** @param {string} path @param {string} [body] @param {unknown} [edition] */
  return (path, body, edition) => {
    const wanted = [path, body, edition].join();
    if (wanted !== asked && !state.busy) {
      asked = wanted;
      fetchAnswer(path, body);
    }
    return state;
  };
}
