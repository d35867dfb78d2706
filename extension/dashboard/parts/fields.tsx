import { getCountries } from 'libphonenumber-js/min';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useMemo, useRef } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { currentLocale } from '../../../core/messages/translator.ts';

const TYPING_PAUSE_MS = 150;

interface Labelled {
  label: string;
  hint?: string;
}

type InputProps = Labelled & JSX.IntrinsicElements['input'];
type ControlProps = { id: string; 'aria-describedby': string | undefined };

function Field({
  label,
  hint,
  children,
}: Labelled & { children(control: ControlProps): JSX.Element }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Input({ label, hint, ...input }: InputProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input autocomplete="off" {...control} {...input} />}
    </Field>
  );
}

/** With `current`, it changes a number that exists, and so cannot be left empty. */
export function NumberInput({ current, ...input }: InputProps & { current?: number }): JSX.Element {
  return (
    <Input type="number" required={current !== undefined} defaultValue={current?.toString()} {...input} />
  );
}

export function TextArea({
  label,
  hint,
  ...area
}: Labelled & JSX.IntrinsicElements['textarea']): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(control) => <textarea rows={2} {...control} {...area} />}
    </Field>
  );
}

export type Option<Value extends string = string> = [value: Value, text: string];

export function optionsOf<Value extends string>(
  values: readonly Value[],
  nameOf: (value: Value) => string,
): Option<Value>[] {
  return values.map((value) => [value, nameOf(value)]);
}

interface SelectProps<Value extends string> extends Labelled {
  name?: string;
  options: Option<Value>[];
  chosen?: Value;
  onChoose?(value: Value): void;
}

export function Select<Value extends string>({
  label,
  hint,
  name,
  options,
  chosen,
  onChoose,
}: SelectProps<Value>): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select {...control} name={name} onChange={(event) => onChoose?.(event.currentTarget.value as Value)}>
          {options.map(([value, text]) => (
            <option key={value} value={value} selected={value === chosen}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CountrySelect({ hint, chosen }: { hint?: string; chosen?: string }): JSX.Element {
  const countries = useMemo(() => {
    const names = new Intl.DisplayNames(currentLocale(), { type: 'region' });
    const { compare } = new Intl.Collator(currentLocale());
    return optionsOf<string>(getCountries(), (code) => names.of(code) ?? code).sort((a, b) =>
      compare(a[1], b[1]),
    );
  }, []);
  const options: Option[] = [['', common('anyCountry')], ...countries];
  return <Select label={common('country')} hint={hint} name="country" options={options} chosen={chosen} />;
}

export function Checkbox({ label, hint, ...input }: InputProps): JSX.Element {
  const id = useId();
  return (
    <div class="tick">
      <input type="checkbox" id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      <label for={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Group({ label, hint, children }: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="ticks">{children}</div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

interface SearchProps {
  query: string;
  placeholder?: string;
  onSearch(query: string): void;
}

export function Search({ query, placeholder, onSearch }: SearchProps): JSX.Element {
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const latest = useRef(onSearch);
  latest.current = onSearch;
  useEffect(() => () => clearTimeout(timer.current), []);
  const searchSoon = (text: string): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => latest.current(text), TYPING_PAUSE_MS);
  };
  return (
    <Input
      type="search"
      label={common('search')}
      placeholder={placeholder}
      defaultValue={query}
      onInput={(event) => searchSoon(event.currentTarget.value)}
    />
  );
}
