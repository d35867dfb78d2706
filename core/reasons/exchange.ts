import type { Wording } from './wording.ts';

export const exchangeWording = {
  'from-export': {
    en: 'This entry comes from a directory that you imported.',
    ja: 'この項目は、読み込んだ一覧に基づいています。',
    tr: 'Bu kayıt, içe aktardığınız bir dizinden geliyor.',
  },
} satisfies Wording;
