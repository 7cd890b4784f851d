const MESSAGES = {
  stopped: "Stopped.",
  download: "Python could not be downloaded. Check your connection, then try again.",
  start: "Python could not start. This browser may be too old for it, or short of memory.",
  crash:
    "Python crashed and has been restarted. The usual causes are a function that calls itself " +
    "without end, and running out of memory. Your code is still here.",
};

/** Why a request got no reply. `message` is written for the reader; `detail` is the raw cause. */
export class PythonFailure extends Error {
  constructor(
    readonly reason: keyof typeof MESSAGES,
    readonly detail = "",
  ) {
    super(MESSAGES[reason]);
  }
}
