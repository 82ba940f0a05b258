// Watches the way to a notebook's kernel, says when it is cut, and mends it.

import { lab, request, sleep, within } from "./lab.js";

const PULSE_MS = 2500;
const SILENCE_MS = 10_000; // without an answer, after which the server or a socket counts as gone
const ANSWER_MS = 3000;
const FIRST_START_MS = 30_000;
const MOST_DEATHS_A_MINUTE = 3;
const TROUBLES = ["lost", "stopped", "restarting", "dying", "unstarted"];

export class Lifeline {
  #panel;
  #notice;
  #owner;
  #process = ""; // the id that the kernel's process signs its messages with
  #lastSigner = "";
  /** @type {string | undefined} */
  #refusal; // why the server could not start a kernel, the last time that it was asked
  #doubted = true; // whether the kernel may have changed since it last answered
  #wasLost = false;
  #heardAt = Date.now();
  /** @type {number[]} */
  #deaths = [];
  /** @type {(value?: unknown) => void} */
  #wake = () => {};

  /**
   * The owner says whether trouble `matters()` and whether it `wantsKernel()`, and hears `onKernel(isNew)`.
   * @param {Jupyter} panel
   * @param {import("./notice.js").Notice} notice
   * @param {{matters: () => boolean, wantsKernel: () => boolean, onKernel: (isNew: boolean) => unknown}} owner
   */
  constructor(panel, notice, owner) {
    this.#panel = panel;
    this.#notice = notice;
    this.#owner = owner;
    const session = panel.sessionContext;
    const doubt = () => {
      this.#doubted = true;
      this.#wake();
    };
    session.kernelChanged.connect(doubt, panel);
    session.connectionStatusChanged.connect(doubt, panel);
    // JupyterLab is not told of a restart that another tab or program asked for.
    session.iopubMessage.connect((/** @type {Jupyter} */ _, /** @type {Jupyter} */ { header }) => {
      this.#heardAt = Date.now();
      const going = header.msg_type === "shutdown_reply";
      if (going) this.#say("restarting");
      if (going || (this.#process && header.session !== this.#lastSigner)) doubt();
      this.#lastSigner = header.session;
    }, panel);
    session.statusChanged.connect((/** @type {Jupyter} */ _, /** @type {string} */ status) => {
      if (!["restarting", "autorestarting", "dead"].includes(status)) return;
      if (status === "autorestarting") this.#deaths.push(Date.now());
      this.#say("restarting");
      doubt();
    }, panel);
    // JupyterLab tells of the same troubles in its own words, in dialogs that must be answered.
    lab.Dialog.tracker.widgetAdded.connect(() => {
      this.#wake();
      setTimeout(() => this.#notice.has(...TROUBLES) && this.#dismissDialogs());
    }, panel);
    this.#watch();
  }

  async startKernel() {
    const session = this.#panel.sessionContext;
    await session.shutdown().catch(() => {});
    await session.changeKernel({ name: "python3" });
  }

  async #watch() {
    await within(FIRST_START_MS, this.#panel.sessionContext.ready);
    while (!this.#panel.isDisposed) {
      const woken = new Promise((resolve) => (this.#wake = resolve));
      await this.#check().catch(() => {});
      await Promise.race([woken, sleep(PULSE_MS)]);
    }
  }

  async #check() {
    const kernel = this.#panel.sessionContext.session?.kernel;
    // A hub stops a server that nobody uses, and a pulse must not count as use.
    const path = `${kernel ? `api/kernels/${kernel.id}` : "api/status"}?no_track_activity=1`;
    const answer = await within(SILENCE_MS, request(path));
    if (kernel !== this.#panel.sessionContext.session?.kernel) return;
    if (!answer && Date.now() - this.#heardAt < PULSE_MS) return;
    if (!answer) return this.#lose("lost");
    if (!answer.ok && answer.status !== 404) return this.#lose("stopped");
    if (!kernel || !answer.ok || kernel.status === "dead") return this.#replaceKernel();
    if (!(await this.#connect(kernel))) return;
    if (this.#doubted) await this.#identify(kernel);
  }

  /** @param {string} trouble */
  #lose(trouble) {
    this.#wasLost = this.#doubted = true;
    this.#say(trouble, trouble === "stopped" ? () => location.reload() : undefined);
  }

  async #replaceKernel() {
    if (!this.#owner.wantsKernel()) {
      this.#notice.clear(...TROUBLES);
      if (this.#process && this.#owner.matters()) this.#notice.say("stale", () => this.startKernel());
    } else if (!this.#keepsDying()) {
      this.#deaths.push(Date.now());
      this.#say("restarting");
      this.#refusal = await this.startKernel().catch((error) => error.message);
    }
  }

  #keepsDying() {
    const dying = this.#deaths.filter((at) => Date.now() - at < 60_000).length > MOST_DEATHS_A_MINUTE;
    if (dying) this.#say(this.#refusal ? "unstarted" : "dying", () => location.reload(), this.#refusal);
    return dying;
  }

  /**
   * JupyterLab waits up to minutes between attempts, and never notices a socket that died in silence.
   * @param {Jupyter} kernel
   */
  async #connect(kernel) {
    const connected = () => kernel.connectionStatus === "connected";
    const wasLost = this.#wasLost;
    this.#wasLost = false;
    if (connected()) {
      if (!wasLost || (await within(ANSWER_MS, kernel.requestKernelInfo()))) return true;
    } else if (!wasLost) {
      const changed = new Promise((resolve) => (this.#wake = resolve));
      await Promise.race([changed, sleep(ANSWER_MS / 3)]);
      if (!connected() && this.#process && !this.#notice.has("restarting")) this.#say("lost");
      await Promise.race([changed, sleep(this.#notice.has("lost") ? ANSWER_MS : FIRST_START_MS)]);
      if (connected() || kernel.isDisposed) return connected();
      if (kernel.connectionStatus === "connecting" && !this.#notice.has("lost")) return false;
    }
    await within(SILENCE_MS, kernel.reconnect());
    return connected();
  }

  /** @param {Jupyter} kernel */
  async #identify(kernel) {
    this.#doubted = false;
    // A question put to a kernel that is just going is never answered, so any news ends the wait.
    const news = new Promise((resolve) => (this.#wake = resolve));
    const reply = await within(SILENCE_MS, Promise.race([kernel.requestKernelInfo(), news]));
    if (!reply && this.#doubted) return this.#check();
    if (!reply) this.#doubted = true;
    if (!reply && kernel.status !== "busy") this.#wasLost = true; // The socket may be deaf since the restart.
    if (!reply || this.#keepsDying()) return;
    const isNew = reply.header.session !== this.#process;
    const wasCut = this.#notice.has(...TROUBLES);
    this.#process = reply.header.session;
    this.#notice.clear(...TROUBLES);
    if (isNew || wasCut) this.#owner.onKernel(isNew);
  }

  /**
   * @param {string} trouble
   * @param {() => unknown} [action]
   * @param {string} [detail]
   */
  #say(trouble, action, detail) {
    if (!this.#owner.matters()) return;
    this.#notice.say(trouble, action, detail);
    this.#dismissDialogs();
  }

  #dismissDialogs() {
    if (this.#owner.wantsKernel() && this.#panel.isVisible) lab.Dialog.flush();
  }
}
