import { present } from '../../lists.ts';
import { nationalForm } from '../../page/phones/read-number.ts';
import type { MemberField, Reconciled } from '../../protocol/routes/exports.ts';
import { PHONE_SEPARATOR } from './reconcile.ts';

/** A value as people write it: phones in their national form. */
export const shownValue = (field: MemberField, value: string): string =>
  field === 'phones' ? value.split(PHONE_SEPARATOR).map(nationalForm).join(PHONE_SEPARATOR) : value;

export const memberName = ({ member, establishment }: Reconciled): string =>
  member.name ?? establishment?.name ?? member.phones.map(nationalForm)[0] ?? member.website ?? '';

export const isHidden = ({ establishment }: Reconciled): boolean =>
  establishment?.correction?.hidden === true;

const placeOf = ({ member: { sheet, line } }: Reconciled): string | number =>
  sheet ? `${sheet}, ${line}` : line;

const differencesOf = ({ differences }: Reconciled): string[] =>
  differences.map(
    ({ field, listed, found }) =>
      `${field}: listed ${shownValue(field, listed)}, found ${shownValue(field, found ?? 'none')}`,
  );

const additionsOf = ({ additions = [] }: Reconciled): string[] =>
  additions.map(({ field, listed }) => `${field}: ${shownValue(field, listed)}`);

const notesOf = (result: Reconciled): string[] => [
  ...(isHidden(result) ? ['hidden'] : []),
  ...(result.doubtedSite ? ["the listed site is a third party's, or serves many lodgings"] : []),
];

/** The report as rows for a CSV file, the header first. */
export const reportRows = (results: Reconciled[]): (string | number)[][] => [
  ['line', 'status', 'name', 'officialUrl', 'differences', 'additions', 'note'],
  ...results.map((result) => [
    placeOf(result),
    result.status,
    memberName(result),
    result.establishment?.officialUrl ?? '',
    ...[differencesOf, additionsOf, notesOf].map((linesOf) => linesOf(result).join(' | ')),
  ]),
];

/** For a terminal, where one long address would widen every row: what is said of a member goes below its site. */
export const briefRows = (results: Reconciled[]): (string | number)[][] => [
  ['line', 'status', 'name', 'officialUrl, and what the list has otherwise'],
  ...results.flatMap((result) => {
    const added = additionsOf(result).map((addition) => `adds ${addition}`);
    const lines = [result.establishment?.officialUrl, ...differencesOf(result), ...added, ...notesOf(result)];
    const [first = '', ...more] = present(lines);
    return [
      [placeOf(result), result.status, memberName(result), first],
      ...more.map((line) => ['', '', '', line]),
    ];
  }),
];
