// The watchers' event stream, fetched in pieces. referee/web/push/polls.py is the other end.

// The server answers at once if too many are waiting for news. The page then asks this often.
const EMPTY_MS = 1000;

/** Gives the function that stops it.
 * @param {Transport} transport @param {string} key @param {string} query
 * @param {(event: string, data: string) => void} heard
 * @param {(status?: number) => void} failed */
export function poll(transport, key, query, heard, failed) {
  const stop = new AbortController();
  const { signal } = stop;

  async function read() {
    const decoder = new TextDecoder();
    let [name, rest] = ["", ""];
    while (!signal.aborted) {
      const asked = performance.now();
      const path = `poll?${name ? `name=${name}` : query}`;
      const response = await transport.request(path, { key, signal });
      if (!response.ok) return failed(response.status);
      name = response.headers.get("Poll") ?? "";
      const piece = decoder.decode(await response.arrayBuffer(), { stream: true });
      const events = (rest + piece).split("\n\n");
      rest = events.pop() ?? "";
      for (const event of piece ? events : [""]) {
        const field = (/** @type {RegExp} */ pattern) => event.match(pattern)?.[1];
        if (!signal.aborted)
          heard(field(/(?:^|\n)event: (\w+)/) ?? "message", field(/(?:^|\n)data: ?([^\n]*)/) ?? "");
      }
      const pause = piece ? 0 : asked + EMPTY_MS - performance.now();
      if (pause > 0) await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  read().catch(() => signal.aborted || failed());
  return () => stop.abort();
}
