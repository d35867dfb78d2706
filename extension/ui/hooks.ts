import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { onChange, type ChangeTopic } from '../messaging/changes.ts';
import { describeProblem } from './connection-text.ts';

export interface Loaded<Value> {
  /** Undefined until the first answer. It stays while a newer one is on its way. */
  value: Value | undefined;
  problem: string | null;
  reload(): void;
}

interface Triggers {
  inputs?: unknown[];
  topics?: ChangeTopic[];
  /** The pause between an answer and the next question, for progress. */
  everyMs?: number | null;
}

/** Loads a value, and again whenever one of the triggers fires. An overtaken answer is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, triggers: Triggers = {}): Loaded<Value> {
  const { inputs = [], topics = [], everyMs = null } = triggers;
  const [state, setState] = useState<Omit<Loaded<Value>, 'reload'>>({ value: undefined, problem: null });
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((last) => last + 1), []);

  useEffect(() => onChange(topics, reload), [topics.join()]);
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    void load()
      .then(
        (value) => isCurrent && setState({ value, problem: null }),
        (error) => isCurrent && setState(({ value }) => ({ value, problem: describeProblem(error) })),
      )
      .then(() => {
        if (isCurrent && everyMs) timer = setTimeout(reload, everyMs);
      });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [round, everyMs, ...inputs]);

  return { ...state, reload };
}

export interface Action {
  /** Starts `work` at once, within the click. A second click while it runs does nothing. */
  run(work: () => Promise<unknown>): void;
  busy: boolean;
  problem: string | null;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, problem: null });
  const finish = (problem: string | null): void => {
    running.current = false;
    setState({ busy: false, problem });
  };
  const run = (work: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, problem: null });
    work().then(
      () => finish(null),
      (error) => finish(describeProblem(error)),
    );
  };
  return { ...state, run };
}
