// An append-only file with group commit: what waited during one write goes into the next.

import { constants, open } from "node:fs/promises";

export class Journal {
  #file;
  #waiting = [];
  #isWriting = false;

  static async open(path) {
    const journal = new Journal();
    // With O_DSYNC a write is also its flush, which saves a trip to Node's thread pool.
    const { O_APPEND, O_CREAT, O_DSYNC, O_WRONLY } = constants;
    journal.#file = await open(path, O_APPEND | O_CREAT | O_DSYNC | O_WRONLY);
    return journal;
  }

  /** Resolves, in the order of the calls, once the record is on disk. */
  append(record) {
    return new Promise((stored) => {
      this.#waiting.push({ line: `${JSON.stringify(record)}\n`, stored });
      if (!this.#isWriting) this.#write();
    });
  }

  // A failed write ends the process, so that nothing is acknowledged after it.
  async #write() {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0);
      await this.#file.appendFile(batch.map(({ line }) => line).join(""));
      for (const { stored } of batch) stored();
    }
    this.#isWriting = false;
  }
}
