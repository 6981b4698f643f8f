// One WebSocket that notices when it has died. A locked phone or a lost Wi-Fi signal leaves a socket open to
// all appearances, so it is asked for a sign of life every few seconds.

const PING_EVERY_MS = 5000;
const ANSWER_WITHIN_MS = 6000;

export class Socket {
  #socket;
  #onLost;
  #pinger;
  #deadline = 0;

  /**
   * @param {string} path relative to the page
   * @param {object} hello the first message
   * @param {(message: any) => void} onMessage
   * @param {() => void} onLost called at most once, and never after `close`
   */
  constructor(path, hello, onMessage, onLost) {
    const url = new URL(path, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    this.#onLost = onLost;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.#socket.send(JSON.stringify(hello));
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#deadline);
      this.#deadline = 0;
      onMessage(JSON.parse(data));
    };
    this.#pinger = setInterval(() => this.#ping(), PING_EVERY_MS);
    this.#ping();
  }

  close() {
    clearInterval(this.#pinger);
    clearTimeout(this.#deadline);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #ping() {
    this.#deadline ||= setTimeout(() => this.#lose(), ANSWER_WITHIN_MS);
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send('{"type":"ping"}');
  }

  #lose() {
    this.close();
    this.#onLost();
  }
}
