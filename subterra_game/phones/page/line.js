// The connection to the game. Phones sleep, so it comes back by itself.

/** @import {Incoming} from "./sheet.js" */

const BEAT = 2000;
const SILENT_BEATS = 4;

/** @param {string} key @param {string} [value] */
export function stored(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return value ?? null; // Some browsers keep nothing for a page.
  }
}

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Line {
  /** @param {(message: Incoming) => void} hear @param {() => void} lost */
  constructor(hear, lost) {
    this.hear = hear;
    this.lost = lost;
    this.secret = stored("secret") ?? stored("secret", newSecret());
    /** @type {WebSocket | null} */
    this.socket = null;
    this.silence = 0;
    /** Whether another tab has taken over. Two that both came back would never stop. */
    this.resting = false;
    setInterval(() => this.beat(), BEAT);
    // A socket that slept may look open and be dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    this.connect();
  }

  connect() {
    this.drop();
    this.resting = false;
    const socket = new WebSocket(`ws://${location.host}/line`);
    this.socket = socket;
    socket.onopen = () => {
      const code = location.pathname.replaceAll("/", "").slice(0, 60);
      this.send({ type: "hello", code, secret: this.secret, languages: navigator.languages.slice(0, 20) });
    };
    socket.onmessage = (event) => {
      /** @type {Incoming} */
      const message = JSON.parse(event.data);
      this.silence = 0;
      this.resting = message.type === "goodbye" && message.body === "open_elsewhere";
      this.hear(message);
    };
    socket.onclose = () => {
      this.drop();
      this.lost();
    };
  }

  drop() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.silence = 0;
  }

  beat() {
    if (this.resting) return;
    this.silence += 1;
    if (this.socket && this.silence <= SILENT_BEATS) {
      this.send({ type: "ping" });
    } else {
      this.lost();
      this.connect();
    }
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
