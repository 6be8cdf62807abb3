import { MUTED, type Printed } from '@fairlead/service-kit';

/** Lines to sign on, side by side. */
export function signatures(...signers: string[]): Printed {
  const columns = signers.map((signer): Printed[] => [
    { canvas: [{ type: 'line', x1: 0, y1: 0, x2: 150, y2: 0, lineWidth: 0.6, lineColor: MUTED }] },
    { text: `${signer}, with the date`, color: MUTED, fontSize: 8, marginTop: 3 },
  ]);
  return { columns, columnGap: 16, marginTop: 34, unbreakable: true };
}
