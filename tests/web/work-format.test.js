import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  deserializeFileRecord,
  serializeFileRecord,
} from "../../src/web/js/files/record-format.js";
import * as format from "../../src/web/js/run/work-format.js";

const readSample = (name) => readFileSync(new URL(`../browser/${name}`, import.meta.url), "utf8");

test("version 1 records round-trip byte for byte, without internal fields", () => {
  for (const record of Object.values(JSON.parse(readSample("storage-version-1.json")))) {
    const progress = format.deserializeRecord(record);
    progress.internalField = progress.currentEdit.internalField = true;
    assert.equal(format.serializeRecord(progress), record);
  }
});

test("a version 1 file opens whole", () => {
  const text = readSample("work-version-1.json");
  const serialized = format.serializeWorkFile(format.deserializeWorkFile(text));
  assert.deepEqual(JSON.parse(serialized), { ...JSON.parse(text), version: 2, files: [] });
});

test("a version 2 file round-trips, with binary files of any length", () => {
  const text = readSample("work-version-2.json");
  const work = format.deserializeWorkFile(text);
  assert.deepEqual(JSON.parse(format.serializeWorkFile(work)), JSON.parse(text));
  work.files[0].bytes = new Uint8Array(1_000_001).map((_, index) => index % 251);
  assert.deepEqual(format.deserializeWorkFile(format.serializeWorkFile(work)), work);
});

test("a version 1 file record round-trips", () => {
  const record = JSON.parse(readSample("file-record-version-1.json"));
  record.bytes = Uint8Array.from(record.bytes);
  assert.deepEqual(serializeFileRecord(deserializeFileRecord(record)), record);
});

test("the stored hash is stable, and ignores comments and whitespace", () => {
  assert.equal(format.hashCode("print(x+1)"), "1gh0o6");
  assert.equal(format.hashCode("print(x + 1)  # 重み\n"), "1gh0o6");
});
