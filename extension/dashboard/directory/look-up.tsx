import type { JSX } from 'preact';
import { directoryText as t } from '../../../core/messages/directory.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';
import type { FindRequest } from '../../../core/protocol/routes/collections.ts';
import { shortAddress } from '../../ui/format.ts';
import { change } from '../companion.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { toast } from '../parts/toast.tsx';
import { sourceTitle } from '../../../core/protocol/services.ts';

interface Props {
  known: FindRequest & { officialUrl?: string | null };
  subject?: string;
  onFound?(): void;
}

/** Asks the sources about one establishment. */
export function LookUpButton({ known, subject, onFound }: Props): JSX.Element {
  const lookUp = async (): Promise<void> => {
    const { name, address, phones, position, country, officialUrl } = known;
    const request = { name, address, phones, position, country, url: officialUrl ?? undefined };
    const { establishment, sources } = await change('collections/find-official', request);
    const site = establishment?.officialUrl;
    const outcome = site ? t('siteFound', { site: shortAddress(site) }) : t('siteNotFound');
    const problems = sources.flatMap(({ source, problem }) =>
      problem ? `${sourceTitle(source)}: ${problem}` : [],
    );
    toast(sources.length > 0 ? `${outcome} ${translateProblem(problems.join('; '))}` : t('noSources'));
    if (establishment) onFound?.();
  };
  return <ActionButton text={t('lookUp')} subject={subject} onPress={lookUp} />;
}
