import { UserError } from '../../core/errors.ts';
import { isDamage } from '../failure.ts';
import { Database } from './database.ts';
import { SCHEMA_VERSION } from './migrate.ts';
import { APPLICATION_ID } from './migrations/001-companion.ts';

/** The file's content is at fault, and not the disk or another process. */
export class UnfitDatabase extends UserError {}

interface Check {
  /** How a refusal names the file. */
  name: string;
  thorough: boolean;
  advice: string;
}

/**
 * Returns the file's format, 0 if it is empty, and refuses one that this version could harm. `schema` is the name
 * that the file has in this connection.
 */
export function checkSchema(db: Database, schema: string, check: Check): number {
  return refusingDamage(check, () => {
    const version = db.value<number>(`PRAGMA ${schema}.user_version`) ?? 0;
    if (version > SCHEMA_VERSION) {
      const formats = `format ${version}; this one reads up to ${SCHEMA_VERSION}`;
      throw refusal(check, `is from a newer Noren (${formats}). Update Noren.`);
    }
    const isEmpty = db.get(`SELECT 1 FROM ${schema}.sqlite_schema`) === undefined;
    if (!isEmpty && db.value(`PRAGMA ${schema}.application_id`) !== APPLICATION_ID)
      throw refusal(check, "is another program's database.");
    if (check.thorough && db.value(`PRAGMA ${schema}.quick_check(1)`) !== 'ok')
      throw refusal(check, `is damaged. ${check.advice}`);
    return version;
  });
}

/**
 * For a file that will be renamed or removed, which Windows refuses while it is open. libsql never closes a
 * connection that has run a query, but detaching does close a file.
 */
export function checkAndLetGo(file: string, name: string): number {
  const check = { name, thorough: true, advice: '' };
  const probe = new Database(':memory:');
  refusingDamage(check, () => probe.run('ATTACH ? AS checked', file));
  try {
    return checkSchema(probe, 'checked', check);
  } finally {
    probe.exec('DETACH checked');
  }
}

const refusal = ({ name }: Check, fault: string): UnfitDatabase =>
  new UnfitDatabase(`${name} ${fault.trim()} It was left as it is.`);

function refusingDamage<Result>(check: Check, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isDamage(error) ? refusal(check, `is damaged, or is no database. ${check.advice}`) : error;
  }
}
