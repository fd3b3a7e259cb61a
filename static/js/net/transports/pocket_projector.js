// The transport of the pocket edition's projector. pocket/projectors.js answers it.
import { hear, post } from "../../pocket/windows.js";

const ASK_MS = 1500;

/** @param {URL} base
 * @returns {Transport} */
export const pocketProjector = (base) => ({
  base,

  // While there is no referee's window, the caller's time limit ends the wait.
  request: (path, { body, signal }) =>
    new Promise((resolve, reject) => {
      if (body !== undefined) throw new Error("The projector only reads");
      const stop = hear("answer", (answer) => {
        if (answer.path !== path) return;
        stop();
        resolve(new Response(answer.body, { status: answer.status }));
      });
      signal?.addEventListener("abort", () => {
        stop();
        reject(signal.reason);
      });
      post({ kind: "read", path });
    }),

  subscribe(listener) {
    let shown = "";
    const stops = [
      hear("roll_call", () => post({ kind: "here" })),
      hear("push", ({ view, beat }) => {
        if (beat) listener.beat(beat);
        if (!view || JSON.stringify(view) === shown) return;
        shown = JSON.stringify(view);
        listener.view(view);
      }),
    ];
    // It keeps asking, because a referee's window that is hidden runs its timers once a minute.
    const timer = setInterval(post, ASK_MS, { kind: "ask" });
    post({ kind: "ask" });
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  },
});
