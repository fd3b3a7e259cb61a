// A list that is being checked. The server reads it again after each of the referee's choices.
import { explain } from "../../../net/api.js";
import { send } from "../../../net/commands.js";
import { toJson } from "../../../net/json.js";
import { fetchJson } from "../../../net/retry.js";
import { redraw } from "../../../ui/draw.js";

const REPEATABLE = ["ignore", "companion", "status", "cancelled"];

export class Draft {
  /** @param {string | File} list */
  constructor(list) {
    this.list = list;
    /** @type {ListChoices} */
    this.choices = {};
    /** @type {Reading | undefined} */
    this.reading = undefined;
    this.problem = "";
    /** @type {Promise<void> | undefined} */
    this.pending = undefined;
    this.outdated = false;
  }

  /** Resolves once the reading follows every choice made so far. */
  read() {
    this.outdated = true;
    this.pending ??= this.catchUp();
    redraw();
    return this.pending;
  }

  async catchUp() {
    const path = `list?choices=1${typeof this.list === "string" ? "&typed=1" : ""}`;
    while (this.outdated) {
      this.outdated = false;
      try {
        const body = new Blob([toJson(this.choices), "\n", this.list]);
        this.reading = await fetchJson(path, body);
        this.problem = "";
      } catch (error) {
        this.problem = explain(error);
      }
    }
    this.pending = undefined;
    redraw();
  }

  /** @param {ListChoices} more */
  choose(more) {
    const { columns, coming, ticks, cells, called } = this.choices;
    // What was said about one sheet's rows and columns means nothing on another.
    this.choices = more.sheet
      ? more
      : {
          ...this.choices,
          ...more,
          columns: { ...columns, ...more.columns },
          coming: { ...coming, ...more.coming },
          ticks: { ...ticks, ...more.ticks },
          cells: { ...cells, ...more.cells },
          called: { ...called, ...more.called },
        };
    this.read();
  }

  /** The column that was said to be this before goes back to its guess.
   * @param {number} position @param {ListColumn["field"]} field */
  assign(position, field) {
    const others = Object.entries(this.choices.columns ?? {});
    const kept = others.filter(([, each]) => each !== field || REPEATABLE.includes(field));
    this.choices = { ...this.choices, columns: Object.fromEntries(kept) };
    this.choose({ columns: { [position]: field } });
  }

  /** @param {string} key @param {number} position @param {string} text */
  mend(key, position, text) {
    this.choose({ cells: { [key]: { ...this.choices.cells?.[key], [position]: text } } });
  }

  /** Reads once more first, as someone may have been added meanwhile. True once they are saved. */
  async add() {
    await this.read();
    if (this.problem || !this.reading || this.reading.question) return false;
    const { people, list } = this.reading;
    const walk_ups = typeof this.list === "string";
    return Boolean(await send("add_people", { people, list, walk_ups }));
  }
}
