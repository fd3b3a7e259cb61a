// Server-sent events, for the projector and the crowd.
import { key, Refusal, request } from "./api.js";

/** @param {Listener} listener @param {boolean} updates */
export function stream(listener, updates) {
  const source = new EventSource(`/api/stream?key=${key}${updates ? "&updates=1" : ""}`);
  let closed = false;
  source.onmessage = ({ data }) =>
    updates ? listener.update(data) : listener.view(JSON.parse(data));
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
