import { wantsRendering } from '../../../core/page/walls/wall.ts';
import type { Answer } from '../../net/exchange.ts';
import { userAgent } from '../../net/headers.ts';
import { unpackBody } from '../../pages/packing.ts';
import type { Renderer } from '../../render/renderer.ts';
import type { PageResult, Visit, VisitResult } from './visit.ts';

/** The page as its scripts build it, if the visit asks for that; otherwise as it came. `read` analyses an answer. */
export async function withScriptsRun(
  { url, headers: asked, render }: Visit,
  came: PageResult,
  renderer: Renderer,
  read: (answer: Answer) => Promise<VisitResult>,
): Promise<VisitResult> {
  if (!render || !wantsRendering(render.mode, came.analysis.wall)) return came;
  const { status, headers, isPrivate } = came;
  const rendered = await renderer.render({
    ...render,
    url,
    userAgent: asked['user-agent'] ?? userAgent(),
    cookie: asked.cookie,
    answer: { status, headers, isPrivate, body: unpackBody(came.packed) },
  });
  const scriptProblem = rendered.problem ?? undefined;
  if (rendered.html === undefined) return { ...came, scriptProblem };
  const built = await read({
    status,
    isPrivate,
    headers: rendered.headers,
    body: Buffer.from(rendered.html),
  });
  if (built.kind !== 'page') return came;
  const { wall, thin, summary } = built.analysis;
  // Scripts that lack something may show "Please try again", which must not replace what they showed before.
  const isUnfinished = (rendered.wasLetDown || (scriptProblem && thin)) && summary.phones.length === 0;
  const isWorse = wall !== null || (isUnfinished && !came.analysis.thin);
  const hasLostPhone = came.analysis.summary.phones.length > summary.phones.length;
  if (isWorse && (came.analysis.wall === null || hasLostPhone)) return { ...came, scriptProblem };
  const analysis = { ...built.analysis, wall: wall ?? (isUnfinished ? came.analysis.wall : null) };
  return { ...built, analysis, scriptProblem };
}
