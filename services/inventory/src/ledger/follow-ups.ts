import type { LotPart } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { conflict, type Context, type EntityClass } from '@fairlead/service-kit';
import { totalOf, without } from './lot-parts';
import type { PostedLineEntity, StockDocumentEntity } from './stock-document.entity';

type Taken = Pick<PostedLineEntity, 'quantity' | 'value' | 'lots'>;

/** A kind of posting that answers the lines of an earlier one, as a return does. */
export interface FollowUp<Line> {
  document: EntityClass<StockDocumentEntity>;
  line: EntityClass<Line>;
  /** The column that names the earlier posting. */
  column: string;
}

/** The lines of a posting's follow-ups that have not been reversed. The posting's lock keeps them as they are. */
export function standingLines<Line extends PostedLineEntity>(
  { db }: Context,
  { document, line, column }: FollowUp<Line>,
  { id }: { id: string },
): Promise<Line[]> {
  return db
    .createQueryBuilder(line, 'line')
    .innerJoin(document, 'document', 'document.id = line.document_id')
    .where(`document.${column} = :id AND document.reversal IS NULL`, { id })
    .getMany();
}

export async function assertNotFollowed<Line>(
  { db }: Context,
  { document, column }: FollowUp<Line>,
  { id, number }: StockDocumentEntity,
): Promise<void> {
  const later = await db
    .createQueryBuilder(document, 'document')
    .where(`document.${column} = :id AND document.reversal IS NULL`, { id })
    .getOne();
  if (later) throw conflict('has-follow-up', `${later.number} follows from ${number}. Reverse that first.`);
}

/** What later lines have left of one. */
export function remainderOf(line: Taken, taken: readonly Taken[]): { onHand: string; value: string; lots: LotPart[] } {
  return {
    onHand: plain(decimal(line.quantity).minus(totalOf(taken))),
    value: plain(decimal(line.value).minus(sum(taken.map(({ value }) => value)))),
    lots: without(
      line.lots,
      taken.flatMap(({ lots }) => lots),
    ),
  };
}
