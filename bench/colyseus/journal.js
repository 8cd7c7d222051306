// An append-only file with group commit: the commands of one turn of the event loop share a write.
// The write blocks, as a synchronous SQLite driver's does. On a quick disk that costs less CPU and
// latency than a trip to Node's thread pool.

import { constants, openSync, writeFileSync } from "node:fs";

const { O_APPEND, O_CREAT, O_DSYNC, O_WRONLY } = constants;

export class Journal {
  #file;
  #waiting = [];

  constructor(path) {
    // With O_DSYNC a write is also its flush.
    this.#file = openSync(path, O_APPEND | O_CREAT | O_DSYNC | O_WRONLY);
  }

  /** Resolves, in the order of the calls, once the record is on disk. */
  append(record) {
    if (this.#waiting.length === 0) setImmediate(() => this.#write());
    return new Promise((stored) => this.#waiting.push({ record, stored }));
  }

  // A failed write ends the process, so that nothing is acknowledged after it.
  #write() {
    const batch = this.#waiting.splice(0);
    writeFileSync(this.#file, batch.map(({ record }) => `${JSON.stringify(record)}\n`).join(""));
    for (const { stored } of batch) stored();
  }
}
