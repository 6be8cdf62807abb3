import type { Bidi } from 'bidi-js';
import { type FamilyFinder, needsNoto, type NotoFamily } from './noto-fonts';

// pdfmake sets a piece of text in one font, from left to right. So a text is cut wherever its font or direction changes.

/** pdfmake carries these fields along to the line that the run ends up on. */
export interface Run {
  text: string;
  font?: NotoFamily;
  /** Of the Unicode bidirectional algorithm: odd from right to left. Only in a paragraph that has Arabic or Hebrew. */
  level?: number;
  lineHeight?: number;
  noNewLine?: false;
}

export interface Scripts {
  familyOf: FamilyFinder;
  bidi: Bidi;
}

/** Noto leaves more room between lines than Roboto does. */
const LINE_HEIGHTS: Record<NotoFamily, number> = {
  Arabic: 0.9,
  Hebrew: 1,
  Devanagari: 1,
  Thai: 1,
  Chinese: 1,
  Japanese: 1,
  Korean: 1,
};

const letters = new Intl.Segmenter('en', { granularity: 'grapheme' });
const thaiWords = new Intl.Segmenter('th', { granularity: 'word' });

/** Invisible marks, which come along when a name is pasted. They steer the direction, and no font draws them. */
const STEERING = /[\p{Bidi_Control}\p{Variation_Selector}]/gu;

/** It begins with a Latin letter, or has a date as Fairlead prints them. */
const SIGNS_OF_ENGLISH = /^\P{L}*\p{Script=Latin}|\d [A-Z][a-z]{2} \d{4}/u;

/** An Arabic or Hebrew name in an English line ends at the comma after it, and does not pull in the date or amount that follows. */
function levelsOf(paragraph: string, { bidi }: Scripts): Uint8Array | undefined {
  const count = (script: RegExp): number => paragraph.match(script)?.length ?? 0;
  const rightToLeft = count(/[\p{Script=Arabic}\p{Script=Hebrew}]/gu);
  if (rightToLeft === 0) return undefined;
  const isEnglish = SIGNS_OF_ENGLISH.test(paragraph) || count(/\p{Script=Latin}/gu) > rightToLeft;
  return isEnglish
    ? bidi.getEmbeddingLevels(paragraph.replace(/[,:·](?= )/g, 'x'), 'ltr').levels
    : bidi.getEmbeddingLevels(paragraph).levels;
}

/**
 * The font itself joins the letters of an Arabic word, and turns them round, as it does Hebrew. It would
 * turn Arabic digits round too, and
 * leave punctuation as it is, so those stay apart, as do the spaces that a line may break at.
 */
function continues(run: Run, next: Run): boolean {
  if (run.font !== next.font || run.level !== next.level) return false;
  if (run.level === undefined) return true;
  if (run.font === 'Arabic' || run.font === 'Hebrew') return /^\p{L}/u.test(run.text) && /^\p{L}/u.test(next.text);
  return run.level % 2 === 0 && run.text.trim() !== '' && next.text.trim() !== '';
}

/** Thai has no spaces between its words, and pdfmake would find no place to break a line. */
function inWords(run: Run): Run[] {
  if (run.font !== 'Thai') return [run];
  return Array.from(thaiWords.segment(run.text), ({ segment }) => ({ ...run, text: segment, noNewLine: false }));
}

function runsOfParagraph(paragraph: string, scripts: Scripts): Run[] {
  const levels = levelsOf(paragraph, scripts);
  const runs: Run[] = [];
  for (const { segment, index } of letters.segment(paragraph)) {
    const letter = segment.replace(STEERING, '');
    if (!letter) continue;
    const [font, level] = [scripts.familyOf(letter, paragraph), levels?.[index]];
    const text = ((level ?? 0) % 2 === 1 ? scripts.bidi.getMirroredCharacter(letter) : null) ?? letter;
    const next: Run = { text, level, ...(font && { font, lineHeight: LINE_HEIGHTS[font] }) };
    const last = runs.at(-1);
    if (last && continues(last, next)) last.text += text;
    else runs.push(next);
  }
  return runs.flatMap(inWords);
}

function runsOf(text: string, scripts: Scripts): Run[] {
  return text.split(/(?<=\n)/).flatMap((paragraph) => runsOfParagraph(paragraph, scripts));
}

/** The fields of pdfmake's nodes that hold other nodes. */
const CONTAINERS = ['stack', 'columns', 'table', 'body'];

/** The same content, with each text that Roboto can't print cut into runs. */
export function inRuns<Content>(content: Content, scripts: Scripts): Content {
  if (typeof content === 'string')
    return (needsNoto(content) ? { text: runsOf(content, scripts) } : content) as Content;
  if (Array.isArray(content)) return content.map((each: unknown) => inRuns(each, scripts)) as Content;
  if (typeof content !== 'object' || content === null) return content;

  const fields = Object.entries(content).map(([field, value]: [string, unknown]) => {
    if (field === 'text' && typeof value === 'string')
      return [field, needsNoto(value) ? runsOf(value, scripts) : value];
    return [field, field === 'text' || CONTAINERS.includes(field) ? inRuns(value, scripts) : value];
  });
  return Object.fromEntries(fields) as Content;
}

export interface PlacedRun extends Run {
  x: number;
  width: number;
}

/** Moves the runs of a finished line into the order in which they are seen: rule L2 of the bidirectional algorithm. */
export function placeByDirection(line: readonly PlacedRun[]): void {
  if (!line.some(({ level }) => level)) return;
  const isInked = ({ text }: Run): boolean => text.trim() !== '';
  const runs = line.slice(line.findIndex(isInked), line.findLastIndex(isInked) + 1);
  let x = Math.min(...runs.map((run) => run.x));

  const levelAt = (at: number): number => runs[at]?.level ?? 0;
  for (let level = Math.max(...runs.map((_run, at) => levelAt(at))); level > 0; level -= 1) {
    for (let from = 0; from < runs.length; from += 1) {
      let to = from;
      while (levelAt(to) >= level) to += 1;
      runs.splice(from, to - from, ...runs.slice(from, to).reverse());
      from = to;
    }
  }
  for (const run of runs) {
    run.x = x;
    x += run.width;
  }
}
