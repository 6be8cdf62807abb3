import { type MatrixCell, pages } from '@fairlead/contracts';
import { after, type Context, daysInForce, FOR_EVER, gapsIn, isIn, type Period } from '@fairlead/service-kit';
import { byPerson, type OfEachPerson } from '../crew/by-person';
import type { Rulebook } from '../rules/rulebook';
import { type CrewReason, reasonFor } from './crew-gaps';
import type { Expiring } from './expiry';

/** As much of a document as tells whether it is valid. */
interface Paper extends Expiring {
  id: string;
  crewId: string;
  typeId: string;
  flag: string | null;
  issuedOn: string | null;
  replacedOn: string | null;
}

/** A certificate that someone must hold, and the flag of the vessel, if it is for one. */
export interface Wanted {
  crewId: string;
  typeId: string;
  flag?: string | null;
}

const ALWAYS = '1900-01-01';

function validityOf({ issuedOn, expiresOn, replacedOn, basis }: Paper): Period[] {
  return basis === 'unknown' ? [] : daysInForce({ from: issuedOn ?? ALWAYS, to: expiresOn ?? FOR_EVER }, replacedOn);
}

/** The documents of some people, asked whether they meet a requirement. An unknown expiry never does. */
export class Papers {
  private constructor(
    private readonly rulebook: Rulebook,
    readonly heldBy: OfEachPerson<Paper>,
  ) {}

  static async of({ db }: Context, rulebook: Rulebook, crewIds: string[]): Promise<Papers> {
    const papers = await db.query<Paper[]>(
      `SELECT id, crew_id AS "crewId", type_id AS "typeId", flag, issued_on AS "issuedOn", expires_on AS "expiresOn",
         replaced_on AS "replacedOn", basis
       FROM crew_documents WHERE crew_id = ANY($1) AND NOT withdrawn ORDER BY expires_on, id`,
      [crewIds],
    );
    return new Papers(rulebook, byPerson(papers));
  }

  termsOf(crewId: string): Period[] {
    return this.heldBy(crewId).flatMap(validityOf);
  }

  validity(wanted: Wanted): Period[] {
    return this.meeting(wanted).flatMap(validityOf);
  }

  isValidOn(date: string, wanted: Wanted): boolean {
    return this.validity(wanted).some((period) => isIn(date, period));
  }

  /** `soon` is the last day of those on which an expiry counts as near. */
  standingOn(date: string, soon: string, wanted: Wanted): Omit<MatrixCell, 'need'> {
    const issued = this.meeting(wanted).filter(
      ({ issuedOn, replacedOn }) => (issuedOn ?? ALWAYS) <= date && date < (replacedOn ?? FOR_EVER),
    );
    const valid = issued.findLast((paper) => validityOf(paper).some((period) => isIn(date, period)));
    const paper = valid ?? issued.at(-1);
    if (!paper) return { state: 'missing', documentId: null, expiresOn: null };
    const shown = { documentId: paper.id, expiresOn: paper.expiresOn };
    if (!valid) return { ...shown, state: paper.basis === 'unknown' ? 'unknown' : 'expired' };
    const endsSoon = (valid.expiresOn ?? FOR_EVER) <= soon;
    const isLeftBare = endsSoon && !this.isValidOn(after(valid.expiresOn ?? soon, { days: 1 }), wanted);
    return { ...shown, state: isLeftBare ? 'expiring' : 'valid' };
  }

  /** One reason for each run of days in the range on which they hold nothing valid. */
  gaps(wanted: Wanted, range: Period, holder: string): CrewReason[] {
    const { name: typeName } = this.rulebook.types.get(wanted.typeId);
    return gapsIn(this.validity(wanted), range).map((days) => {
      const { state, documentId, expiresOn } = this.standingOn(days.from, days.from, wanted);
      const gap = { ...days, holder, typeName };
      if (state === 'unknown' && documentId) {
        return reasonFor({ ...gap, code: 'document-expiry-unknown' }, pages.crewDocument(documentId));
      }
      return reasonFor(
        expiresOn ? { ...gap, code: 'document-expired', expiresOn } : { ...gap, code: 'document-missing' },
        pages.newCrewDocument(wanted.crewId, wanted.typeId),
      );
    });
  }

  /** Of its own type or a higher one, the longest lasting last. */
  private meeting({ crewId, typeId, flag }: Wanted): Paper[] {
    const suitsFlag = (paper: Paper): boolean =>
      flag === undefined ||
      paper.flag === null ||
      this.rulebook.types.get(paper.typeId).category !== 'endorsement' ||
      paper.flag.toLowerCase() === flag?.toLowerCase();
    return this.heldBy(crewId).filter((paper) => this.rulebook.types.covers(paper.typeId, typeId) && suitsFlag(paper));
  }
}
