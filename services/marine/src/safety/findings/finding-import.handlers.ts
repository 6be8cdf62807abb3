import { isDeepStrictEqual } from 'node:util';
import { type Gravity, nonConformityImport, reaches } from '@fairlead/contracts';
import { easesAStop, findingLifecycle, usualDueDate } from '@fairlead/rules';
import {
  assign,
  type BatchOf,
  CodeIndex,
  type ImportCounts,
  Imports,
  isIn,
  nextNumber,
  personOf,
  refused,
  type RowOf,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { vesselsInReach } from '../../vessels/vessel.entity';
import { placeNamed, placeOf } from '../placed.entity';
import { assertSound, FindingEntity } from './finding.entity';

type Row = RowOf<typeof nonConformityImport>;

function keyOf({
  vesselId,
  raisedOn,
  title,
  reference,
}: Pick<FindingEntity, 'vesselId' | 'raisedOn' | 'title' | 'reference'>): string {
  return JSON.stringify([vesselId, raisedOn, title.toLowerCase(), reference]);
}

/** A file can't do what takes a second person. */
function assertMayChange(finding: FindingEntity, gravity: Gravity, { closedOn }: Row): void {
  if (closedOn && closedOn !== finding.closedOn)
    throw refused('needs-approval', `Resolve and verify ${finding.number} on its page.`, 'closedOn');
  if (finding.status !== 'open' && !isDeepStrictEqual(gravity, finding.gravity))
    findingLifecycle.assertCan('edit', finding);
  if (easesAStop(finding, gravity))
    throw refused('needs-approval', `This would ease a stop. Ask for that on the page of ${finding.number}.`, 'dueOn');
}

/** What one person resolved is what the other verifies. One that came in closed has neither, so a file may correct it. */
function assertAccountStands(finding: FindingEntity, account: Partial<FindingEntity>): void {
  if (finding.resolvedBy && !isDeepStrictEqual(assign({ ...finding }, account), { ...finding }))
    findingLifecycle.assertCan('edit', finding);
}

@Controller()
export class FindingImportHandlers {
  @Imports(nonConformityImport)
  async import(batch: BatchOf<typeof nonConformityImport>, work: UnitOfWork): Promise<ImportCounts> {
    const vessels = new CodeIndex(await vesselsInReach(work).getMany());
    const named = { numbers: batch.column('number').filter(Boolean), days: batch.column('raisedOn') };
    const stored = (
      await work.readToChange(FindingEntity, 'record.number = ANY(:numbers) OR record.raised_on = ANY(:days)', named)
    ).filter((each) => reaches(work.caller, each.describe()));
    const byKey = new Map(
      stored.flatMap((each) => [
        [each.number, each] as const,
        ...(each.status === 'cancelled' ? [] : [[keyOf(each), each] as const]),
      ]),
    );

    const findings = await batch.accept(async (row, rowNumber) => {
      const {
        number,
        vesselCode,
        title,
        source,
        grade,
        detention,
        dueOn,
        raisedOn,
        closedOn,
        reference,
        description,
        cause,
        action,
      } = row;
      const place = vesselCode
        ? placeOf(vessels.known(vesselCode, 'vessel', 'vesselCode'))
        : await placeNamed(work, null);
      const key = number ?? keyOf({ ...place, raisedOn, title, reference: reference ?? null });
      batch.assertFirst(rowNumber, key, 'title');
      const found = byKey.get(key);
      if (number && found?.vesselId !== place.vesselId)
        throw refused('unknown-finding', `This vessel has no ${number}. Leave the cell empty for a new one.`, 'number');

      const finding =
        found ??
        assign(new FindingEntity().placed(place), {
          source,
          grade,
          dueOn: usualDueDate(raisedOn),
          raisedBy: personOf(work.caller),
        });
      const gravity = assign(finding.gravity, { source, grade, detention, dueOn });
      if (found) assertMayChange(found, gravity, row);
      const account = { title, raisedOn, reference, description, cause, action };
      if (found) assertAccountStands(found, account);
      assign(finding, { ...gravity, ...account });
      assertSound(finding, work);
      if (found) return finding;

      if (closedOn && !isIn(closedOn, { from: raisedOn, to: work.today }))
        throw refused('bad-date', `Give a day from ${raisedOn} up to today.`, 'closedOn');
      if (closedOn) assign(finding, { status: 'verified', closedOn, resolvedOn: closedOn });
      return assign(finding, { number: await nextNumber(work, 'NC', raisedOn) });
    });

    const created = findings.filter(({ version }) => version === 0).length;
    await work.saveAll(findings);
    return { created, updated: findings.length - created };
  }
}
