// Views as server-sent events, for the projector and the crowd.

/** @type {Pick<Transport, "subscribe" | "closesWhenHidden"> & ThisType<Transport>} */
export const stream = {
  // A browser has six connections for each server, and forgotten tabs would use them all up.
  closesWhenHidden: true,

  subscribe(listener, { key, updates, guessed }) {
    const wanted = `${updates ? "&updates=1" : ""}${guessed ? "&guesses=1" : ""}`;
    const source = new EventSource(new URL(`api/stream?key=${key}${wanted}`, this.base));
    let closed = false;
    source.onmessage = ({ data }) => {
      if (!data) listener.alive();
      else if (data.startsWith("[")) guessed?.(JSON.parse(data));
      else if (updates) listener.update(data);
      else listener.view(JSON.parse(data));
    };
    source.addEventListener("beat", ({ data }) => listener.beat(JSON.parse(data)));
    source.onerror = async () => {
      // An EventSource gives up when it is refused, but does not say why. A request does.
      const ask = async () => (await this.request("view", { key })).json();
      const answer = source.readyState === source.CLOSED ? await ask().catch(() => ({})) : {};
      if (closed) return;
      const wrongRole = answer.role && answer.role !== "watch";
      if (answer.error === "unknown_key" || wrongRole) listener.refused();
      else listener.lost();
    };
    return () => {
      closed = true;
      source.close();
    };
  },
};
