// After either of these the Python is of no more use, and a new start is the remedy.
// Their names survive being posted from a worker as plain text.

/** A runtime file is missing, damaged or not arriving. */
export class DownloadError extends Error {
  override name = "DownloadError";

  constructor(file: string, problem: string) {
    super(`A part of Python (${file.split(".")[0]}) could not be loaded: ${problem}.`);
  }
}

/** The interpreter itself has failed, as when the JavaScript stack overflows. */
export class FatalError extends Error {
  override name = "FatalError";
}
