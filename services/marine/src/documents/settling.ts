import { assign, FOR_EVER, select, type UnitOfWork } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { byPerson } from '../crew/by-person';
import type { CrewMemberEntity } from '../crew/crew-member.entity';
import { Hierarchy } from '../rules/hierarchy';
import { CertificateTypeEntity } from '../rules/qualification.entities';
import { CrewDocumentEntity } from './crew-document.entity';
import { expiryOf } from './expiry';

/** The people must be locked already, which is what keeps their documents from changing meanwhile. */
export function lockDocuments(work: UnitOfWork, people: CrewMemberEntity[]): Promise<CrewDocumentEntity[]> {
  return work.lockAll(CrewDocumentEntity, { crewId: Any(people.map(({ id }) => id)) });
}

function lastsTo({ expiresOn, basis }: CrewDocumentEntity): string {
  return expiresOn ?? (basis === 'never' ? FOR_EVER : '');
}

function outlasts(a: CrewDocumentEntity, b: CrewDocumentEntity): boolean {
  return lastsTo(a) === lastsTo(b) ? a.id > b.id : lastsTo(a) > lastsTo(b);
}

/** Someone may hold two passports at once. Of any other series, the latest that has begun is in force. */
export function replaces(later: CrewDocumentEntity, earlier: CrewDocumentEntity): boolean {
  const isAfter = earlier.issuedOn !== null && (later.issuedOn ?? '') > earlier.issuedOn;
  return isAfter && later.series === earlier.series && earlier.category !== 'identity';
}

function settle(person: CrewMemberEntity, held: CrewDocumentEntity[], types: Hierarchy<CertificateTypeEntity>): void {
  const endorsementsLast = held.toSorted((a, b) => Number(a.endorsesId !== null) - Number(b.endorsesId !== null));
  for (const document of endorsementsLast) {
    const type = types.get(document.typeId);
    const endorsed = held.find(({ id }) => id === document.endorsesId);
    assign(document, {
      ...expiryOf(document, type, endorsed),
      category: type.category,
      withdrawn: document.withdrawn || endorsed?.withdrawn,
      divisionId: person.divisionId,
      vesselAssetIds: person.vesselAssetIds,
      holderLeft: !person.active,
    });
  }
  const standing = held.filter(({ withdrawn }) => !withdrawn);
  for (const document of standing) {
    const later = standing.filter((other) => replaces(other, document)).map(({ issuedOn }) => issuedOn);
    document.replacedOn = [document.voidedOn, ...later].filter(Boolean).sort()[0] ?? null;
  }
  const latest = standing.filter(({ replacedOn }) => replacedOn === null);
  for (const document of standing) {
    const isOutlasted = latest.some((other) => other.series === document.series && outlasts(other, document));
    document.renewed = document.replacedOn !== null || isOutlasted;
  }
}

/** Works out again all that the documents of these people take from their holder, their type and one another. */
export async function settleDocuments(
  work: UnitOfWork,
  people: CrewMemberEntity[],
  locked?: CrewDocumentEntity[],
): Promise<void> {
  const documents = locked ?? (await lockDocuments(work, people));
  if (documents.length === 0) return;
  const types = new Hierarchy(await select(work.db, CertificateTypeEntity).getMany());
  const heldBy = byPerson(documents);
  for (const person of people) settle(person, heldBy(person.id), types);
  await work.saveAll(documents);
}
