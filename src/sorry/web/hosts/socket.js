// One WebSocket that notices when it has died. A locked phone or a lost Wi-Fi signal leaves a socket open to
// all appearances, so it is asked for a sign of life every few seconds.

const PING_EVERY_MS = 5000;
const QUIET_MS = 3000;
const ANSWER_WITHIN_MS = 6000;

export class Socket {
  #socket;
  #onLost;
  #pinger;
  #onQuiet;
  #deadline = 0;
  #worry = 0;
  // With no deadline, since a phone that is being locked would sleep through the answer.
  #sayWhetherLooking = () => this.#say({ type: "ping" });

  /**
   * @param {string} path relative to the page
   * @param {object} hello the first message
   * @param {() => unknown} onOpen
   * @param {(message: any) => void} onMessage
   * @param {() => void} onQuiet called when an answer is overdue
   * @param {() => void} onLost called at most once, and never after `close`
   */
  constructor(path, hello, onOpen, onMessage, onQuiet, onLost) {
    const url = new URL(path, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    this.#onQuiet = onQuiet;
    this.#onLost = onLost;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      this.#say(hello);
      onOpen();
    };
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#deadline);
      clearTimeout(this.#worry);
      this.#deadline = this.#worry = 0;
      onMessage(JSON.parse(data));
    };
    this.#pinger = setInterval(() => this.ping(), PING_EVERY_MS);
    document.addEventListener("visibilitychange", this.#sayWhetherLooking);
    this.ping();
  }

  close() {
    document.removeEventListener("visibilitychange", this.#sayWhetherLooking);
    clearInterval(this.#pinger);
    clearTimeout(this.#deadline);
    clearTimeout(this.#worry);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  ping() {
    this.#worry ||= setTimeout(this.#onQuiet, QUIET_MS);
    this.#deadline ||= setTimeout(() => this.#lose(), ANSWER_WITHIN_MS);
    this.#sayWhetherLooking();
  }

  /** Somebody who is not looking is sent a notification of their turn. @param {object} message */
  #say(message) {
    if (this.#socket.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ ...message, looking: !document.hidden }));
  }

  #lose() {
    this.close();
    this.#onLost();
  }
}
