// Server-sent events, for the projector and the crowd.
import { key, Refusal, request } from "./api.js";

/** @param {Listener} listener @param {boolean} updates
 * @param {(split: Split) => void} [guessed] Asks for how the hall has guessed, and is told. */
export function stream(listener, updates, guessed) {
  const wanted = `${updates ? "&updates=1" : ""}${guessed ? "&guesses=1" : ""}`;
  const source = new EventSource(`/api/stream?key=${key}${wanted}`);
  let closed = false;
  source.onmessage = ({ data }) => {
    if (!data) listener.alive();
    else if (data.startsWith("[")) guessed?.(JSON.parse(data));
    else if (updates) listener.update(data);
    else listener.view(JSON.parse(data));
  };
  source.addEventListener("beat", ({ data }) => listener.beat(JSON.parse(data)));
  source.onerror = async () => {
    // An EventSource gives up when it is refused, but does not say why.
    const answer = source.readyState === source.CLOSED && (await request("view").catch((e) => e));
    if (closed) return;
    const wrongKey = answer instanceof Refusal && answer.code === "unknown_key";
    const wrongRole = answer instanceof Response && (await answer.json()).role !== "watch";
    if (wrongKey || wrongRole) listener.refused();
    else listener.lost();
  };
  return () => {
    closed = true;
    source.close();
  };
}

// A browser has six connections for each server, and forgotten tabs would use them all up.
stream.closesWhenHidden = true;
