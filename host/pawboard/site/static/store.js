// Keeps folders of Pyodide's file system in IndexedDB. Each change of a folder is one transaction.

const RETRY_MS = 3000;
const ANSWER_MS = 400;
const WHAT_TO_DO = "Past games, Download all saves them as a file.";

// Only one tab may use the folders. Locks need https; without it, tabs ask each other.
export async function onlyTab(name, onWait) {
  if (navigator.locks) {
    const waiting = setTimeout(onWait, ANSWER_MS);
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
  trouble = "";

  constructor(files, home) {
    this.#files = files;
    this.#home = home;
  }

  #sync(mount, reading) {
    return new Promise((resolve, reject) => {
      mount.type.syncfs(mount, reading, (error) => (error ? reject(error) : resolve()));
    });
  }

  // A folder that cannot be read is never written, as that would wipe what it holds.
  async open(folders) {
    for (const folder of folders) {
      const path = `${this.#home}/${folder}`;
      this.#files.mkdirTree(path);
      const { mount } = this.#files.mount(this.#files.filesystems.IDBFS, {}, path);
      try {
        await this.#sync(mount, true);
        this.#mounts.set(folder, mount);
      } catch {
        this.trouble = `This browser forbids storage, so games last only while this tab is open. ${WHAT_TO_DO}`;
      }
    }
  }

  async keep(folder) {
    if (!this.#mounts.has(folder)) return;
    try {
      await this.#sync(this.#mounts.get(folder), false);
      if (this.#failed.delete(folder) && !this.#failed.size) this.trouble = "";
    } catch (error) {
      this.#failed.add(folder);
      this.#retryAt = Date.now() + RETRY_MS;
      const cause = error?.name === "QuotaExceededError" ? "is full" : "has failed";
      this.trouble = `This browser's storage ${cause}, so the latest moves are not kept yet. ${WHAT_TO_DO}`;
    }
  }

  async retry() {
    for (const folder of Date.now() > this.#retryAt ? [...this.#failed] : []) await this.keep(folder);
  }
}
