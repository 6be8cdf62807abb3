import { pages } from '@fairlead/contracts';
import { MUTED, type Printed } from '@fairlead/service-kit';
import type { AssetEntity } from '../register/asset.entity';

const LABELS_ACROSS = 3;

function labelOf({ id, code, name, serial }: AssetEntity, publicUrl: string): Printed {
  const words: Printed[] = [
    { text: code, bold: true, fontSize: 10 },
    { text: name, fontSize: 8 },
    { text: serial ?? '', fontSize: 7, color: MUTED },
  ];
  const address = new URL(pages.asset(id), publicUrl).href;
  // A label in an engine room gets dirty, so the code is made to bear some damage.
  const qr = { qr: address, fit: 84, eccLevel: 'M', width: 86 } as const;
  return { columns: [qr, { stack: words, width: 68 }], margin: [2, 8, 0, 8] };
}

/** Labels in a grid with lines to cut along. */
export function labelSheet(assets: readonly AssetEntity[], publicUrl: string): Printed {
  const body = Array.from({ length: Math.ceil(assets.length / LABELS_ACROSS) }, (_, row) =>
    Array.from({ length: LABELS_ACROSS }, (_, column) => {
      const asset = assets[row * LABELS_ACROSS + column];
      return asset ? labelOf(asset, publicUrl) : '';
    }),
  );
  return {
    table: { widths: body[0]?.map(() => '*'), dontBreakRows: true, body },
    layout: { hLineWidth: () => 0.3, vLineWidth: () => 0.3, hLineColor: () => MUTED, vLineColor: () => MUTED },
  };
}
