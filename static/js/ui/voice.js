// Speaks the calls, each after a short cue. Browsers allow sound only after a tap.
import { html, nothing, redraw } from "./draw.js";
import { icon } from "./icons.js";
import { language, said, t } from "./words.js";

/** Notes in Hz, by the kind of call. @type {Record<string, number[]>} */
const CUES = {
  turn: [523, 784],
  clash: [196, 147],
  void: [220],
  move: [659],
  choose: [587, 698, 880],
  posts: [784, 659, 784],
  swap: [440, 587],
  peek: [659, 880, 1175],
  win: [523, 659, 784, 1047, 784, 1047],
};
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let audio;
/** The calls of the last view. @type {Set<string> | undefined} */
let heard;

/** @param {string} kind */
function cue(kind) {
  for (const [index, frequency] of (CUES[kind] ?? CUES.move).entries()) {
    if (!audio) return;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    const at = audio.currentTime + index * NOTE_SECONDS;
    tone.type = "triangle";
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.01, at + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2 * NOTE_SECONDS);
  }
}

/** Says these in place of whatever was being said.
 * @param {{kind: string, text: string}[]} lines */
function say(lines) {
  if (!audio || !lines.length) return;
  cue(lines[0].kind);
  if (!window.speechSynthesis) return;
  speechSynthesis.cancel();
  // Some voices need the internet, which the hall has not got.
  const voices = speechSynthesis.getVoices();
  const voice = voices.find((each) => each.localService && each.lang.startsWith(language));
  for (const [index, { kind, text }] of lines.entries()) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = voice?.lang ?? language;
    if (voice) utterance.voice = voice;
    if (index) utterance.onstart = () => cue(kind);
    speechSynthesis.speak(utterance);
  }
}

/** @param {Call[]} calls */
export const speak = (calls) => say(calls.map(({ kind, text }) => ({ kind, text: said(text) })));

/** Speaks what this view calls and the last one did not. A page's first view is old news.
 * @param {View} view */
export function announce(view) {
  const calls = view.calls ?? [];
  // Without names, so that typing one does not repeat a call.
  const mark = (/** @type {Call} */ call) =>
    [
      view.race,
      view.turn,
      call.kind,
      call.worms,
      call.text.en.replace(/(\d), [^.,]+,?/g, "$1"),
    ].join();
  const before = heard;
  heard = new Set(calls.map(mark));
  if (before) speak(calls.filter((call) => !before.has(mark(call))));
}

function toggleSound() {
  audio?.close();
  audio = audio ? undefined : new AudioContext();
  window.speechSynthesis?.cancel();
  say([{ kind: "turn", text: t("sound.test") }]);
  redraw();
}

/** @param {View} view */
export const soundButtons = (view) => html`
  <button aria-pressed=${audio !== undefined} @click=${toggleSound}>
    ${icon(audio ? "sound" : "mute")}<span>${t("sound")}</span>
  </button>
  ${audio && view.calls ? html`<button @click=${() => speak(view.calls)}>${t("sound.again")}</button>` : nothing}`;
