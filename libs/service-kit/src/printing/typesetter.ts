import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { familyFinder, notoFonts } from './noto-fonts';
import { inRuns, placeByDirection, type Scripts } from './text-runs';

type Typesetter = (document: TDocumentDefinitions) => Promise<Buffer>;

async function loadTypesetter(): Promise<Typesetter> {
  const [{ default: pdfmake }, { default: roboto }, { default: renderer }, { default: makeBidi }] = await Promise.all([
    import('pdfmake'),
    import('pdfmake/fonts/Roboto.js'),
    import('pdfmake/js/Renderer.js'),
    import('bidi-js'),
  ]);
  const fonts = { ...roboto, ...notoFonts() };
  const files = Object.values(fonts).flatMap((faces) => Object.values(faces));
  pdfmake.setFonts(fonts);
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => files.includes(path));

  // Words change places only once it is known which share a line, and pdfmake has no hook between that and drawing them.
  const { prototype } = renderer.default;
  const { renderLine } = prototype;
  prototype.renderLine = function (line, x, y) {
    placeByDirection(line.inlines);
    renderLine.call(this, line, x, y);
  };

  const bidi = makeBidi();
  return async ({ content, footer, ...document }) => {
    const scripts: Scripts = { bidi, familyOf: await familyFinder() };
    return pdfmake
      .createPdf({
        ...document,
        content: inRuns(content, scripts),
        footer: (...page) => inRuns(typeof footer === 'function' ? footer(...page) : footer, scripts),
      })
      .getBuffer();
  };
}

let typesetter: Promise<Typesetter> | undefined;

/** Roboto has Latin, Greek and Cyrillic, and Noto Sans the other scripts. Nothing loads until now. */
export async function toPdf(document: TDocumentDefinitions): Promise<Buffer> {
  typesetter ??= loadTypesetter();
  return (await typesetter)(document);
}
