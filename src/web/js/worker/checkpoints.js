// Runs a listing as a new interpreter would after the examples above it. Each run restores a
// checkpoint: the snapshot taken at startup, or one taken after a prefix of those examples.

/**
 * @import {Snapshot} from "./snapshots.js"
 * @import {WorkingDirectory, Writes} from "./working-directory.js"
 * @typedef {object} RunRequest
 * @property {string[]} sources
 * @property {string[]} origins one for each source; see working-directory.js
 * @property {boolean} isEdited whether the last source is
 * @property {import("../files/changes.js").StoredFile[]} files
 * @property {string} [check]
 * @property {object} [feedback]
 *
 * @typedef {{code: string, digest: number, durationMs: number, writes: Writes,
 *   readNames: string[]}} Step one executed example
 * @typedef {{snapshot: Snapshot, steps: Step[]}} Checkpoint
 */

const MIN_SAVED_MS = 120; // a checkpoint that saves less execution time is evicted
const MAX_CHECKPOINT_BYTES = 120e6;
const PRELOAD_DELAY_MS = 250;

export class CheckpointRunner {
  /** Sorted by step count. @type {Checkpoint[]} */
  checkpoints = [];
  /** The state after the last run, if it was saved. @type {Snapshot | undefined} */
  lastRunSnapshot;
  isIsolated = false;
  hasPreloaded = false;

  /**
   * @param {import("./pyodide-adapter.js").Interpreter} interpreter
   * @param {typeof Snapshot} SnapshotClass
   * @param {WorkingDirectory} directory
   */
  constructor(interpreter, SnapshotClass, directory) {
    this.directory = directory;
    this.interpreter = interpreter;
    /** @type {(base?: Snapshot) => Snapshot} */
    this.createSnapshot = (base) => new SnapshotClass(interpreter, base);
    this.initialSnapshot = this.createSnapshot();
    this.schedulePreload();
  }

  /** Adds commonly used modules to the initial snapshot once the worker is idle. */
  schedulePreload() {
    clearTimeout(this.preloadTimer);
    if (this.hasPreloaded) return;
    this.preloadTimer = setTimeout(() => {
      this.initialSnapshot.restore();
      this.interpreter.preloadModules();
      this.hasPreloaded = true;
      this.initialSnapshot = this.createSnapshot(this.initialSnapshot);
      if (!this.isIsolated) this.lastRunSnapshot?.restore();
    }, PRELOAD_DELAY_MS);
  }

  /** Switches to the initial state, or back to the last run's. @param {boolean} isIsolated */
  setIsolated(isIsolated) {
    if (isIsolated === this.isIsolated) return;
    (isIsolated ? this.initialSnapshot : this.lastRunSnapshot)?.restore();
    this.isIsolated = isIsolated;
  }

  /**
   * Executes `sources` in order, and posts the reply, `files` and `index` of the last one or the
   * first to fail. The reply is posted before the snapshot is taken, to keep latency low.
   * @param {RunRequest} request
   */
  run({ sources, origins, isEdited, files, ...exercise }) {
    const { directory } = this;
    this.interpreter.closeOpenFiles();
    this.discardCheckpoints(directory.reset(files));
    // An exercise is independent of the examples, so it invalidates no checkpoint.
    if (!exercise.check) {
      this.discardCheckpoints(
        (step, index) => index < sources.length && step.code !== sources[index],
      );
    }
    const checkpoint = this.findCheckpointBefore(sources.length);
    checkpoint.snapshot.restore();
    this.lastRunSnapshot = undefined;
    this.isIsolated = false;

    const steps = [...checkpoint.steps];
    for (const [index, { writes }] of steps.entries()) {
      directory.applyEarlierWrites(writes, origins[index], true);
    }
    for (let index = steps.length; index < sources.length; index++) {
      const [code, isLast] = [sources[index], index === sources.length - 1];
      postMessage({ event: { status: "running", index } });
      const request = { code, index, visible: isLast, ...exercise };
      const { reply, digest, durationMs, writes, readNames } = this.executeStep(request);
      if (reply.error || isLast) {
        const changes = reply.error ? [] : directory.commit(writes, origins[index], isEdited);
        const [writtenNames, protectedNames] = [[...writes.keys()], [...directory.protectedNames]];
        postMessage({
          reply: { ...reply, index, files: { changes, writtenNames, protectedNames } },
        });
      } else directory.applyEarlierWrites(writes, origins[index], false);
      if (reply.error) break;
      // A step that read a file is stale after a later step has changed it.
      this.discardCheckpoints(
        (step, stepIndex) =>
          (stepIndex < index || Boolean(exercise.check)) &&
          step.readNames.some((name) => writes.has(name)),
      );
      if (exercise.check) break;

      steps.push({ code, digest, durationMs, writes, readNames });
      // If the output has changed (random numbers), checkpoints based on the old output are stale.
      this.discardCheckpoints((step, stepIndex) => stepIndex === index && step.digest !== digest);
      if (isLast || this.computeSavedMs(steps) > MIN_SAVED_MS) this.addCheckpoint([...steps]);
    }
    this.schedulePreload();
  }

  /** @param {object} request for runner/execution.py */
  executeStep(request) {
    const { interpreter, directory } = this;
    const startTime = performance.now();
    directory.trackAccesses();
    const { digest, ...reply } = interpreter.handleRequest("run", JSON.stringify(request));
    if (interpreter.openFiles.length) interpreter.flushOpenFiles();
    const durationMs = performance.now() - startTime;
    return { reply, digest, durationMs, ...directory.collectAccesses() };
  }

  /** @param {(step: Step, index: number) => boolean} isStale */
  discardCheckpoints(isStale) {
    this.checkpoints = this.checkpoints.filter(({ steps }) => !steps.some(isStale));
  }

  /** The last checkpoint with fewer than `stepCount` steps. @param {number} stepCount */
  findCheckpointBefore(stepCount) {
    const candidates = this.checkpoints.filter(({ steps }) => steps.length < stepCount);
    return candidates.at(-1) ?? { snapshot: this.initialSnapshot, steps: [] };
  }

  /** The time that a checkpoint after `steps` saves over the previous one. @param {Step[]} steps */
  computeSavedMs(steps) {
    const skippedSteps = steps.slice(this.findCheckpointBefore(steps.length).steps.length);
    return skippedSteps.reduce((sum, { durationMs }) => sum + durationMs, 0);
  }

  /** @param {Step[]} steps */
  addCheckpoint(steps) {
    const previous = this.findCheckpointBefore(steps.length);
    try {
      this.lastRunSnapshot = this.createSnapshot(previous.snapshot);
    } catch (error) {
      if (error instanceof RangeError) return; // out of memory: the example will be executed again
      throw error;
    }
    if (this.interpreter.openFiles.length) return; // the next run closes them
    const checkpoint = { snapshot: this.lastRunSnapshot, steps };
    this.checkpoints = this.checkpoints.filter((other) => other.steps.length !== steps.length);
    this.checkpoints.push(checkpoint);
    this.checkpoints.sort((a, b) => a.steps.length - b.steps.length);
    this.evictCheckpoints([previous, checkpoint]);
  }

  /** @param {Checkpoint[]} pinned those from which the current and the next example start */
  evictCheckpoints(pinned) {
    const [candidate] = this.checkpoints
      .filter((checkpoint) => !pinned.includes(checkpoint))
      .sort((a, b) => this.computeSavedMs(a.steps) - this.computeSavedMs(b.steps));
    if (!candidate) return;
    const savesTime = this.computeSavedMs(candidate.steps) > MIN_SAVED_MS;
    if (savesTime && this.countBytes() <= MAX_CHECKPOINT_BYTES) return;
    this.checkpoints = this.checkpoints.filter((checkpoint) => checkpoint !== candidate);
    this.evictCheckpoints(pinned);
  }

  countBytes() {
    const blocks = new Set(this.checkpoints.flatMap(({ snapshot }) => snapshot.blocks));
    return [...blocks].reduce((sum, block) => sum + block.byteLength, 0);
  }
}
