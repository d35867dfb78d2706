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

/** The report as rows for a table or a CSV file, the header first. */
export function reportRows(results: Reconciled[]): (string | number)[][] {
  const rows = results.map((result) => {
    const { member, status, establishment, differences, additions = [] } = result;
    return [
      member.sheet ? `${member.sheet}, ${member.line}` : member.line,
      status,
      memberName(result),
      establishment?.officialUrl ?? '',
      differences
        .map(
          ({ field, listed, found }) =>
            `${field}: listed ${shownValue(field, listed)}, found ${shownValue(field, found ?? 'none')}`,
        )
        .join(' | '),
      additions.map(({ field, listed }) => `${field}: ${shownValue(field, listed)}`).join(' | '),
      isHidden(result) ? 'hidden' : '',
    ];
  });
  return [['line', 'status', 'name', 'officialUrl', 'differences', 'additions', 'note'], ...rows];
}
