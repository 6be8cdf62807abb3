import { type BillableLog, type Hire, printedDay, type SigningState } from '@fairlead/contracts';
import { earliest } from '../books/days';

interface SignableWork {
  logs: BillableLog[];
  hires: Hire[];
  through: string;
}

/** What the biller is told of work that the customer has not signed. */
export function signingNote(what: string, state: SigningState, isRequired: boolean): string[] {
  if (state === 'disputed') {
    return [`The customer disputes ${what}${isRequired ? ', so it is left unbilled' : ''}.`];
  }
  return isRequired && state === 'unsigned' ? [`The customer has yet to sign ${what}, so it is left unbilled.`] : [];
}

function stateOfHire({ disputed, signedThrough, offHireOn }: Hire, through: string): SigningState {
  if (disputed) return 'disputed';
  return signedThrough && signedThrough >= earliest(through, offHireOn) ? 'signed' : 'unsigned';
}

function hireInWords({ assetName, signedThrough }: Hire): string {
  return `the hire of ${assetName}${signedThrough ? ` after ${printedDay(signedThrough)}` : ''}`;
}

/** Under a contract that requires signatures, only signed work is billed. Under any other, a dispute is a warning. */
export function signedPartOf(
  { logs, hires, through }: SignableWork,
  isRequired: boolean,
): Pick<SignableWork, 'logs' | 'hires'> & { gaps: string[] } {
  const gaps = [
    ...logs.flatMap(({ assetName, date, signing }) =>
      signingNote(`the log of ${assetName} for ${printedDay(date)}`, signing, isRequired),
    ),
    ...hires.flatMap((hire) => signingNote(hireInWords(hire), stateOfHire(hire, through), isRequired)),
  ];
  if (!isRequired) return { logs, hires, gaps };
  return {
    logs: logs.filter(({ signing }) => signing === 'signed'),
    hires: hires.flatMap((hire) =>
      hire.signedThrough ? { ...hire, offHireOn: earliest(hire.signedThrough, hire.offHireOn) } : [],
    ),
    gaps,
  };
}
