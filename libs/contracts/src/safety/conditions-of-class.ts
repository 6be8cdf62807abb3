import { z } from 'zod';
import { id, instant, Person, plainDate } from '../platform/fields';
import { command } from '../platform/operation';
import { Related } from './places';

/** The types of certificate that are in truth conditions of class. As certificates, each would clear the one before. */
export const CONDITION_OF_CLASS = /(condition|recommendation)s? of class|class (condition|recommendation)/i;

/** A condition of class that was stored as a certificate. */
export const CertifiedCondition = z.object({
  origin: Related,
  number: z.string().nullable(),
  note: z.string().nullable(),
  issuedOn: plainDate,
  expiresOn: plainDate.nullable(),
  owner: Person.nullable(),
  withdrawn: z.boolean(),
  withdrawnBy: Person.nullable(),
  stillNeeded: z.boolean(),
  reason: z.string().nullable(),
  updatedAt: instant,
});
export type CertifiedCondition = z.infer<typeof CertifiedCondition>;

export const conditionsOfClass = {
  takeOver: command({
    summary: 'Keep a fitness certificate as the condition of class that it is. Asking again gives the same finding',
    subject: 'marine.condition-of-class.take-over',
    access: 'internal',
    input: CertifiedCondition.extend({ vesselAssetId: id }),
    output: z.object({ number: z.string() }),
    touches: ['NonConformity'],
  }),
};
