import { UserError } from '../../../core/errors.ts';
import { fileProblem } from '../../../core/messages/english.ts';
import { foldToAscii } from '../../../core/page/fold.ts';
import { parseTypedUrl } from '../../../core/page/url.ts';
import { parseTable, type Row } from '../table.ts';
import { hasContent, pageOfFields, type InputOptions, type PageOrProblem } from './page.ts';

/** What a column may be called, in lower case and without accents. The first name is the field's own. */
const HEADINGS = [
  'label class category topic etiket sinif kategori konu ラベル クラス カテゴリ カテゴリー 分類',
  'text content body article sentence metin icerik haber 本文 テキスト 内容',
  'html',
  'path file filename dosya ファイル パス',
  'url link address website adres baglanti リンク アドレス',
  'title headline baslik タイトル 題名 見出し',
].map((names) => names.split(' ').map(foldToAscii));

function fieldOf(heading: string): string | undefined {
  const folded = foldToAscii(heading).replace(/[\s:*]+$|[ _]?(name|adi|名)$/, '');
  return HEADINGS.find((names) => names.includes(folded))?.[0];
}

const isHeader = (cells: string[]): boolean =>
  cells.map(fieldOf).some((field) => field !== undefined && field !== 'label' && field !== 'title');

/** Whether one of the first lines names the columns. */
export function looksLikeTable(text: string): boolean {
  const lines = text.slice(0, 2000).split(/[\r\n]+/, 20);
  return lines.some(
    (line) =>
      line.split(/[,;\t|]/).every((cell) => cell.length < 40) &&
      isHeader(line.replaceAll('"', '').split(/\s*[,;\t|]\s*/)),
  );
}

export function* pagesInTable(text: string, file: string, options: InputOptions): Generator<PageOrProblem> {
  const { header, rows } = parseTable(text, isHeader);
  const fields = header?.map(fieldOf) ?? guessFields(rows, file);
  for (const { line, cells } of rows) {
    const place = `${file}, line ${line}`;
    if (cells[0]?.startsWith('#') && !cells.slice(1).some(Boolean)) continue;
    if (cells.slice(fields.length).some(Boolean)) {
      yield { place, problem: fileProblem('extraCells') };
      continue;
    }
    // Reversed, so that the first of two columns with the same meaning wins.
    const values = fields.map((field, at) => [field, cells[at] || undefined]).reverse();
    const page = pageOfFields(Object.fromEntries(values), place, file, options);
    const isUsable = 'problem' in page || hasContent(page) || parseTypedUrl(page.url);
    yield isUsable ? page : { place, problem: fileProblem('noContent') };
  }
}

/** Without a header only two shapes are plain: addresses alone, or a class beside an address or a text. */
function guessFields(rows: Row[], file: string): string[] {
  const columns = (rows[0]?.cells ?? []).map((_, at) => rows.map(({ cells }) => cells[at] ?? ''));
  const lengths = columns.map((cells) => cells.join('').length);
  const longest = lengths.indexOf(Math.max(...lengths));
  const content = parseTypedUrl(columns[longest]?.[0] ?? '') ? 'url' : 'text';
  if (columns.length > 2) {
    throw new UserError(fileProblem('needsHeader', { file }));
  }
  return columns.map((_, at) => (at === longest ? content : 'label'));
}
