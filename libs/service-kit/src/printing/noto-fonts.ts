import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Font } from 'fontkit';
import type { TFontDictionary } from 'pdfmake/interfaces';

// The build puts these files beside the server. Each is read only for a document that needs it, and is not kept.

const FAMILIES = {
  Arabic: { regular: 'NotoSansArabic_400Regular', bold: 'NotoSansArabic_700Bold' },
  Hebrew: { regular: 'NotoSansHebrew_400Regular', bold: 'NotoSansHebrew_700Bold' },
  Devanagari: { regular: 'NotoSansDevanagari_400Regular', bold: 'NotoSansDevanagari_700Bold' },
  Thai: { regular: 'NotoSansThai_400Regular', bold: 'NotoSansThai_700Bold' },
  // A bold face for these three would double the size of the package.
  Chinese: { regular: 'NotoSansSC_400Regular', bold: 'NotoSansSC_400Regular' },
  Japanese: { regular: 'NotoSansJP_400Regular', bold: 'NotoSansJP_400Regular' },
  Korean: { regular: 'NotoSansKR_400Regular', bold: 'NotoSansKR_400Regular' },
};

export type NotoFamily = keyof typeof FAMILIES;

/** The family for one letter of a text, or none where Roboto has it. */
export type FamilyFinder = (letter: string, text: string) => NotoFamily | undefined;

/** The scripts that have one family each, with their own punctuation. */
const SCRIPTS: [NotoFamily, RegExp][] = [
  ['Arabic', /[\u0600-\u06ff\p{Script=Arabic}\ufd3e\ufd3f]/u],
  ['Hebrew', /\p{Script=Hebrew}/u],
  ['Devanagari', /[\p{Script=Devanagari}\u0964\u0965]/u],
  ['Thai', /[\u0e00-\u0e7f]/u],
];
const HANGUL = /\p{Script=Hangul}/u;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** With the marks that stand in East Asian names and addresses, such as ㈱, 〒, Ⅲ, ① and the full-width forms. */
const EAST_ASIAN =
  /[\p{Script=Han}\p{Script=Hangul}\u203b\u2160-\u217f\u2460-\u24ff\u25a0-\u2606\u3000-\u33ff\ufe30-\ufe4f\uff00-\uffef]/u;

export function needsNoto(text: string): boolean {
  return SCRIPTS.some(([, script]) => script.test(text)) || EAST_ASIAN.test(text);
}

function pathOf(face: string): string {
  return join(__dirname, `${face}.ttf`);
}

export function notoFonts(): TFontDictionary {
  return Object.fromEntries(
    Object.entries(FAMILIES).map(([family, { regular, bold }]) => [
      family,
      { normal: pathOf(regular), bold: pathOf(bold) },
    ]),
  );
}

/** The three languages share their Han characters, but draw some in their own way, and each has some of its own. */
function eastAsianFamilies(letter: string, text: string): NotoFamily[] {
  if (HANGUL.test(letter)) return ['Korean'];
  if (KANA.test(text)) return ['Japanese', 'Chinese', 'Korean'];
  return HANGUL.test(text) ? ['Korean', 'Chinese', 'Japanese'] : ['Chinese', 'Japanese', 'Korean'];
}

/** One for each document. */
export async function familyFinder(): Promise<FamilyFinder> {
  const { create } = await import('fontkit');
  const opened: Partial<Record<NotoFamily, Font>> = {};
  function has(family: NotoFamily, letter: string): boolean {
    const font = (opened[family] ??= create(readFileSync(pathOf(FAMILIES[family].regular))) as Font);
    return font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);
  }

  return (letter, text) => {
    const [own] = SCRIPTS.find(([, script]) => script.test(letter)) ?? [];
    if (own) return own;
    return EAST_ASIAN.test(letter) ? eastAsianFamilies(letter, text).find((family) => has(family, letter)) : undefined;
  };
}
