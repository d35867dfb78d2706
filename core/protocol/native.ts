import * as v from 'valibot';

export const NATIVE_HOST_NAME = 'noren.companion';
export const FIREFOX_EXTENSION_ID = '{5b0f6c1e-7d0a-4b57-9a43-0e6f2d8c41a9}';

/** The manifest's `key`: a public key that fixes the Chromium extension's id wherever it is loaded from. */
export const CHROMIUM_EXTENSION_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA4trC6uh2a/m7UxWcZXZMrMKK34vpm9kjI+BzWb2tHRqYBfef+8jkhKZXgKHX2OJXemjQcDO4hrkmqkR87VM/jwMXgfvmE4asm5PmkIhm4ALpC4XGMwzuI9kcXbn/8X2EDNvkKA+7ZbKyK2AoLkgMlqDts+fkRn1/bM1HAl+2jMN6hyjxnqcJxlrEQKq8bHKnNwNzL19hIyV0S6xsf2ICNmym12lDWd507WbZR3ZYJS5DWcNOFVpT1fwYsLZ+qryVdAk2bL/DqWHoGU5X/5Nru/Jwos3I5XJIyPAQFQGZTKiFmUzHznhXzKOzRntautU3W06uCgGKTj7p2rp3SkydkwIDAQAB';
export const CHROMIUM_EXTENSION_ID = 'imcgijenhpacelkcipldoocefhmhpjok';

/** Extension to host: start the companion if it is off, and pair unless `token` is still good. */
export const NativeRequestSchema = v.object({
  type: v.literal('connect'),
  browser: v.string(),
  token: v.optional(v.string()),
});

export const NativeResponseSchema = v.union([
  v.object({ port: v.number(), token: v.string() }),
  v.object({ error: v.string() }),
]);

export type NativeRequest = v.InferOutput<typeof NativeRequestSchema>;
export type NativeResponse = v.InferOutput<typeof NativeResponseSchema>;
