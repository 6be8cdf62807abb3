import { factsOfService, partInWords, type SignOff, type WorkPart } from '@fairlead/contracts';
import { type Context, MUTED, type Printed } from '@fairlead/service-kit';
import { shipsTime } from '../permits/times';
import { drawnSignature } from '../printing/drawn-signature';

function partAsSigned(part: WorkPart): string {
  const facts = part.kind === 'service' ? factsOfService(part).map((fact) => fact.join(' ')) : [];
  return [partInWords(part), ...facts].join('. ');
}

/** `parts` names what it is for, where the page around it does not. */
export function printedSignOff(context: Context, signOff: SignOff, parts: readonly WorkPart[] = []): Printed {
  const { outcome, jobNumber, name, position, comment, drawing, at, takenBy } = signOff;
  const how = takenBy ? `on the device of ${takenBy.name}` : 'through a link';
  return {
    stack: [
      { text: `${jobNumber}: ${outcome} for the customer`, color: MUTED, fontSize: 8 },
      ...parts.map(partAsSigned),
      drawing ? drawnSignature(drawing) : [],
      { text: [name, position].filter(Boolean).join(', '), bold: true },
      `${shipsTime(context, at)}, ${how}`,
      comment ?? [],
    ],
    // What can't be broken is lost if it outgrows a page.
    unbreakable: parts.length < 10 && !comment,
    marginBottom: 14,
  };
}
