/** Long work that says, by yielding, where it may be paused. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 25;

export function* mapInSteps<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) yield void results.push(map(item));
  return results;
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets the thread answer others in between. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let start = Date.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (Date.now() - start < SLICE_MS) continue;
    await new Promise<void>((resume) => setTimeout(resume, 0));
    start = Date.now();
  }
}
