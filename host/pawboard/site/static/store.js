// Keeps folders of Pyodide's file system in IndexedDB. Each change of a folder is one transaction.

const RETRY_MS = 3000;
const ANSWER_MS = 400;

/**
 * Only one tab may use the folders. Locks need https; without it, tabs ask each other.
 * @param {string} name
 * @param {() => void} onWait
 */
export async function onlyTab(name, onWait) {
  if (navigator.locks) {
    const waiting = setTimeout(onWait, ANSWER_MS);
    /** @param {(value: unknown) => void} granted */
    const hold = (granted) => navigator.locks.request(name, () => new Promise(granted)).catch(granted);
    await new Promise(hold);
    return clearTimeout(waiting);
  }
  const channel = new BroadcastChannel(name);
  const isTaken = () =>
    new Promise((resolve) => {
      channel.onmessage = ({ data }) => data === "here" && setTimeout(resolve, ANSWER_MS, true);
      channel.postMessage("anyone?");
      setTimeout(resolve, 3 * ANSWER_MS, false);
    });
  while (await isTaken()) onWait();
  channel.onmessage = ({ data }) => data === "anyone?" && channel.postMessage("here");
}

export class Store {
  #files;
  #home;
  #mounts = new Map();
  #failed = new Set();
  #retryAt = 0;

  /** @type {"" | "forbidden" | "full" | "failed"} */
  fault = "";

  /**
   * @param {any} files  Emscripten's file system
   * @param {string} home
   */
  constructor(files, home) {
    this.#files = files;
    this.#home = home;
  }

  /**
   * @param {{ type: { syncfs(mount: object, reading: boolean, done: (error?: Error) => void): void } }} mount
   * @param {boolean} reading
   * @returns {Promise<void>}
   */
  #sync(mount, reading) {
    return new Promise((resolve, reject) => {
      mount.type.syncfs(mount, reading, (error) => (error ? reject(error) : resolve()));
    });
  }

  /**
   * A folder that cannot be read is never written, as that would wipe what it holds.
   * @param {string[]} folders
   */
  async open(folders) {
    for (const folder of folders) {
      const path = `${this.#home}/${folder}`;
      this.#files.mkdirTree(path);
      const { mount } = this.#files.mount(this.#files.filesystems.IDBFS, {}, path);
      try {
        await this.#sync(mount, true);
        this.#mounts.set(folder, mount);
      } catch {
        this.fault = "forbidden";
      }
    }
  }

  /** @param {string} folder */
  async keep(folder) {
    if (!this.#mounts.has(folder)) return;
    try {
      await this.#sync(this.#mounts.get(folder), false);
      if (this.#failed.delete(folder) && !this.#failed.size) this.fault = "";
    } catch (error) {
      this.#failed.add(folder);
      this.#retryAt = Date.now() + RETRY_MS;
      this.fault = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "failed";
    }
  }

  async retry() {
    for (const folder of Date.now() > this.#retryAt ? [...this.#failed] : []) await this.keep(folder);
  }
}
