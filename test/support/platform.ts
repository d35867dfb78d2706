// What some tests need of the system, for `test.runIf`.

/** `sh`, for stand-in programs and `ulimit`. */
export const HAS_SHELL = process.platform !== 'win32';

/** On Windows every signal that one process sends to another kills it. */
export const HAS_SIGNALS = process.platform !== 'win32';

/** `/proc`, which lists a process's open files. */
export const HAS_PROC = process.platform === 'linux';

/** A file grown by `truncate` takes no room. */
export const HAS_SPARSE_FILES = process.platform !== 'win32';
