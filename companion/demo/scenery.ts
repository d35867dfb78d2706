import { seededRandom } from '../../core/random.ts';

/** An inn under a mountain at dusk. The hue sets the colours, and also where everything stands. */
export function scenery(hue: number): string {
  const random = seededRandom(hue);
  const between = (low: number, high: number): number => Math.round(low + random() * (high - low));
  const shade = (light: number): string => `hsl(${hue} 34% ${light}%)`;
  const ridge = (top: number): string =>
    `M0 420V${top}${Array.from({ length: 8 }, (_, at) => `L${(at + 1) * 150} ${between(top - 30, top + 25)}`).join('')}V420z`;
  const trees = Array.from({ length: 44 }, () => {
    const size = between(8, 16);
    return `M${between(0, 1200)} ${between(372, 392)}h${size}l-${size} -${size * 4}l-${size} ${size * 4}z`;
  });
  const peak = between(700, 880);
  return `<svg class="scenery" viewBox="0 0 1200 420" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
<linearGradient id="sky${hue}" x2="0" y2="1"><stop stop-color="${shade(22)}"/><stop offset=".55" stop-color="${shade(44)}"/><stop offset=".85" stop-color="#f0c5a4"/></linearGradient>
<path d="M0 0h1200v420H0z" fill="url(#sky${hue})"/><circle cx="${peak + 210}" cy="105" r="30" fill="#fdf3dc"/>
<g transform="translate(${peak})"><path d="M-400 350Q-140 250-42 104h84Q140 250 400 350z" fill="${shade(58)}"/>
<path d="M-42 104h84q30 44 72 84l-52-16-20 30-38-32-40 34-22-32-56 16q42-40 72-84z" fill="#f7f5f2"/></g>
<path d="${ridge(295)}" fill="${shade(38)}"/><path d="${ridge(340)}" fill="${shade(27)}"/><path d="${trees.join('')}" fill="${shade(16)}"/>
<path d="M0 420v-34q300-26 600-8t600-6v48z" fill="#f1f0ef"/>
<g transform="translate(${peak - 130} 296)"><path d="M0 36h190v58H0z" fill="#3a2c26"/><path d="M-22 42L26 0h138l48 42z" fill="#fff"/>
<path d="M16 54h20v20H16zM46 54h20v20H46zM124 54h20v20h-20zM154 54h20v20h-20zM80 54h30v40H80z" fill="#ffcf7d"/><path d="M80 54h14v22H80zM96 54h14v22H96z" fill="${shade(34)}"/></g></svg>`;
}
