import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { distinct, present } from '../../../core/lists.ts';
import { destinationText as t } from '../../../core/messages/look-up.ts';
import { currentLocale } from '../../../core/messages/translator.ts';
import { centreOf } from '../../../core/sources/common/box.ts';
import type { FoundPlace, Place } from '../../../core/sources/common/source.ts';
import { background } from '../../client/background.ts';
import { useSourceNames } from '../../client/source-names.ts';
import { SourceProblems } from '../../ui/sources.tsx';
import type { FormValues } from '../form-values.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { Input } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';

type Search = Awaited<ReturnType<typeof background.findPlaces>>;

const MOST_SHOWN = 8;

/** Its local name, and the next one where that differs: “京都市 (Kyoto)”. */
export function nameOfPlace({ names: [name, other] }: Place): string | undefined {
  return other ? `${name} (${other})` : name;
}

/** What tells it from its namesakes. */
export function whereabouts({ country, box }: Place, regions: string[]): string {
  const { lat, lon } = centreOf(box);
  const land =
    country && /^[A-Z]{2}$/.test(country)
      ? new Intl.DisplayNames(currentLocale(), { type: 'region' }).of(country)
      : null;
  const near = regions.length === 0 ? t('near', { lat: lat.toFixed(2), lon: lon.toFixed(2) }) : null;
  return distinct(present([...regions, land, near])).join(', ');
}

export function AddDestination(): JSX.Element {
  const [found, setFound] = useState<Search | null>(null);
  const sources = useSourceNames();
  if (browser.extension.inIncognitoContext) return <p class="muted">{t('privateWindow')}</p>;

  const search = async (values: FormValues): Promise<void> => {
    setFound(null);
    setFound(await background.findPlaces(values.text('place')));
  };
  const add = async (place: FoundPlace): Promise<void> => {
    await background.addDestination(place, !found?.isCertain);
    setFound(null);
    // The button that had the focus has gone.
    document.querySelector<HTMLElement>('[name=place]')?.focus();
  };
  const places = found?.places.slice(0, MOST_SHOWN) ?? [];
  return (
    <div class="stack add-destination">
      <div class="one-line">
        <Form submit={t('search')} onSubmit={search}>
          <Input name="place" required maxLength={200} label={t('place')} placeholder={t('placeExample')} />
        </Form>
        <small class="muted">{t('sent', { sources })}</small>
      </div>
      <div role="status">
        {found && places.length === 0 && found.problems.length === 0 && <p>{t('noPlace')}</p>}
        {found && <SourceProblems problems={found.problems} />}
        {places.length > 0 && (
          <ul class="plain-list places" aria-label={t('found')}>
            {places.map((place, at) => (
              <li key={at}>
                <span>
                  <strong>{nameOfPlace(place)}</strong>{' '}
                  <span class="muted">{whereabouts(place, place.regions)}</span>
                </span>
                <ActionButton
                  text={t('download')}
                  subject={`${nameOfPlace(place)}, ${whereabouts(place, place.regions)}`}
                  onPress={() => add(place)}
                />
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
