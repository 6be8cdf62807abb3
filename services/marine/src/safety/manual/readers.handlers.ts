import { holds, type Input, manual, type ManualReader, type Page, reachOf } from '@fairlead/contracts';
import {
  assign,
  type Call,
  conflict,
  type Context,
  filter,
  FOR_EVER,
  forbidden,
  Handles,
  paginateInMemory,
  personOf,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type AssignmentEntity, tripsInReach } from '../../assignments/assignment.entity';
import { CrewMemberEntity } from '../../crew/crew-member.entity';
import { VesselEntity, vesselsInReach } from '../../vessels/vessel.entity';
import { crewAboard } from '../crew-aboard';
import { AcknowledgementEntity, manualInReach } from './manual.entity';
import { openManualDocument } from './manual.queries';

/** Users and crew are different records. One of the crew is the caller if they have the caller's e-mail address. */
async function crewIdsOfCaller({ db, caller }: Context): Promise<string[]> {
  if (!caller.email) return [];
  const found = await select(db, CrewMemberEntity, 'lower(record.email) = :email', {
    email: caller.email.toLowerCase(),
  }).getMany();
  return found.map(({ id }) => id);
}

/** Each person aboard these vessels, with each document in force for their rank and vessel. */
export async function readersAboard(
  context: Context,
  vessels: readonly VesselEntity[],
  documentId?: string,
): Promise<ManualReader[]> {
  const inForce = manualInReach(context).andWhere('record.active AND record.revision > 0').orderBy('record.code');
  filter(inForce, { 'record.id = :value': documentId });
  const documents = await inForce.getMany();
  if (documents.length === 0) return [];

  const people = vessels
    .flatMap(await crewAboard(context, vessels))
    .sort((a, b) => a.crewName.localeCompare(b.crewName));
  const isCurrent =
    'record.crew_id = ANY(:ids) AND (record.document_id, record.revision) IN (SELECT id, revision FROM manual_documents)';
  const given = await select(context.db, AcknowledgementEntity, isCurrent, {
    ids: people.map(({ crewId }) => crewId),
  }).getMany();
  const byId = new Map(given.map((each) => [`${each.documentId} ${each.crewId}`, each]));
  const ownIds = await crewIdsOfCaller(context);

  return people.flatMap((person) =>
    documents
      .filter((document) => document.isFor(person))
      .map(({ id: documentId, label, revision }): ManualReader => {
        const { crewId, crewName, rankName, vesselId, vesselName } = person;
        const id = `${documentId} ${crewId}`;
        const { acknowledgedOn = null, recordedBy } = byId.get(id) ?? {};
        return {
          id,
          documentId,
          documentName: label,
          revision,
          crewId,
          crewName,
          rankName,
          vesselId,
          vesselName,
          acknowledged: acknowledgedOn !== null,
          acknowledgedOn,
          recordedBy: recordedBy?.name ?? null,
          isCaller: ownIds.includes(crewId),
        };
      }),
  );
}

/** A step from a device is judged by who was aboard on its own day. */
async function tripOf(work: UnitOfWork, crewId: string): Promise<AssignmentEntity> {
  const trips = tripsInReach(work, { from: work.today, to: FOR_EVER }).andWhere('trip.crew_id = :crewId', { crewId });
  const trip = await trips.orderBy('trip.starts_on').limit(1).getOne();
  if (!trip) throw refused('not-assigned', 'Choose someone who is aboard, or is planned to join.', 'crewId');
  return trip;
}

@Controller()
export class ReaderHandlers {
  @Handles(manual.readers)
  async readers(input: Input<typeof manual.readers>, call: Call): Promise<Page<ManualReader>> {
    const fleet = vesselsInReach(call).andWhere('vessel.active').orderBy('vessel.name');
    filter(fleet, { 'vessel.id = :value': input.vesselId });
    const words = input.q?.toLowerCase().split(/\s+/) ?? [];
    const rows = (await readersAboard(call, await fleet.getMany(), input.documentId))
      .filter(
        ({ isCaller, acknowledged }) =>
          (isCaller || holds(call.caller, 'crew.read')) && acknowledged === (input.acknowledged ?? acknowledged),
      )
      .filter(({ crewName, documentName }) =>
        words.every((word) => `${crewName} ${documentName}`.toLowerCase().includes(word)),
      );
    return paginateInMemory(rows, input);
  }

  /** A second acknowledgement leaves the first as it is. One of an earlier revision is kept, and doesn't count for the present one. */
  @Handles(manual.acknowledge)
  async acknowledge(
    { id, revision, crewId: named }: Input<typeof manual.acknowledge>,
    work: UnitOfWork,
  ): Promise<ManualReader> {
    const document = await openManualDocument(work, id);
    if (revision > document.revision || (revision < document.revision && !work.caller.step)) {
      throw conflict('other-revision', `Revision ${document.revision} is in force. Read that one, and acknowledge it.`);
    }
    const ownIds = await crewIdsOfCaller(work);
    const crewId = named ?? ownIds[0];
    if (!crewId)
      throw refused('crew-required', 'Nobody of the crew has your e-mail address. Choose who has read it.', 'crewId');
    if (!ownIds.includes(crewId) && !holds(work.caller, 'crew.read'))
      throw forbidden('not-yours', 'You may acknowledge only for yourself.');

    const { crewName, rankName, vesselId, vesselName } = await tripOf(work, crewId);
    await work.lockName(`acknowledgements of ${crewId}`);
    const [earlier] = await work.lockAll(AcknowledgementEntity, { documentId: id, revision, crewId });
    const given =
      earlier ??
      assign(new AcknowledgementEntity().of(await work.get(VesselEntity, vesselId)), {
        documentId: id,
        documentName: document.name,
        revision,
        crewId,
        crewName,
        acknowledgedOn: work.today,
        recordedBy: personOf(work.caller),
      });
    const { acknowledgedOn, recordedBy } = await work.save(given, 'acknowledged');
    work.concerns({ ...reachOf(given), permission: 'safety.read' });
    return {
      id: `${id} ${crewId}`,
      documentId: id,
      documentName: document.label,
      revision,
      crewId,
      crewName,
      rankName,
      vesselId,
      vesselName,
      acknowledged: true,
      acknowledgedOn,
      recordedBy: recordedBy.name,
      isCaller: ownIds.includes(crewId),
    };
  }
}
