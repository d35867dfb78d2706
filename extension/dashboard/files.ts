import { UserError } from '../../core/errors.ts';
import { common } from '../../core/messages/dashboard.ts';
import type { Upload } from '../../core/protocol/routes/models.ts';
import { formatBytes } from './format.ts';

/** A message to the background holds 64 MB, and base64 adds a third. */
const MOST_UPLOAD_BYTES = 40 * 2 ** 20;
const DOWNLOAD_LIFE_MS = 60_000;

export function download(fileName: string, mediaType: string, parts: BlobPart[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: mediaType }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Files cross as bytes, so that the companion can tell their encoding. */
export async function uploadsOf(files: File[]): Promise<Upload[]> {
  checkSize(files);
  return Promise.all(files.map(async (file) => ({ name: nameOf(file), base64: await base64Of(file) })));
}

export async function uploadOf(file: File): Promise<string> {
  checkSize([file]);
  return base64Of(file);
}

export function checkSize(files: File[]): void {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes <= MOST_UPLOAD_BYTES) return;
  throw new UserError(common('tooLarge', { size: formatBytes(bytes), most: formatBytes(MOST_UPLOAD_BYTES) }));
}

/** The picked folder's own name is left out: `texts/music/a.txt` is sent as `music/a.txt`. */
const nameOf = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(new UserError(common('unreadable', { file: file.name })));
    reader.readAsDataURL(file);
  });
}

/** UTF-8, or the UTF-16 that Windows PowerShell makes of a redirected export. */
export async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
