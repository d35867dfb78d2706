/** The wait that `Retry-After` asks for, given as seconds or as a date. Headers are by lower-case name. */
export function retryAfterMs(headers: Record<string, string | undefined>, now = Date.now()): number | null {
  const value = headers['retry-after']?.split('\n')[0]?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return Math.ceil(Number(value) * 1000);
  const until = /[a-z]/i.test(value) ? Date.parse(value) : NaN;
  if (Number.isNaN(until)) return null;
  // The server's own clock is the one that its date refers to.
  return Math.max(0, until - (Date.parse(headers.date ?? '') || now));
}
