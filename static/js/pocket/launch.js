// Starts the screen that the address asks for, while the rest of a large file is still being read.
const watching = location.hash === "#projector";
// A server's pages have their key here, and take a page without one for a broken link.
// Under a hosted event's address, the referee's real key stays there.
if (!/^#\w+$/.test(location.hash)) history.replaceState(history.state, "", "#referee");
const screen = watching ? "watch" : "referee";
document.body.className = screen;
const script = document.createElement("script");
script.type = "module";
script.textContent = document.getElementById(screen)?.textContent ?? "";
document.head.append(script);

export {};
