import { SIGNATURE_BOX } from '@fairlead/contracts';
import { INK, type Printed } from '@fairlead/service-kit';

/** The path was checked as it came in, and holds only points. */
export function drawnSignature(path: string): Printed {
  const { width, height } = SIGNATURE_BOX;
  return {
    svg: `<svg viewBox="0 0 ${width} ${height}"><path d="${path}" fill="none" stroke="${INK}" stroke-width="2"/></svg>`,
    width: 120,
  };
}
