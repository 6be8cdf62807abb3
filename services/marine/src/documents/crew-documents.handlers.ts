import { type CrewDocument, crewDocumentImport, crewDocuments, type Input, reaches } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  conflict,
  Handles,
  havingCode,
  type ImportCounts,
  Imports,
  known,
  Problem,
  refused,
  Scheduled,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { CrewMemberEntity, findCrewMember } from '../crew/crew-member.entity';
import { CertificateTypeEntity } from '../rules/qualification.entities';
import { CrewDocumentEntity } from './crew-document.entity';
import { showDocument } from './crew-documents.queries';
import { assertMayHandle, enter, newDocument } from './entering';
import { lockDocuments, replaces, settleDocuments } from './settling';

type Of<Verb extends keyof typeof crewDocuments> = Input<(typeof crewDocuments)[Verb]>;

@Controller()
export class CrewDocumentHandlers {
  @Handles(crewDocuments.create)
  async create({ crewId, typeId, ...printed }: Of<'create'>, work: UnitOfWork): Promise<CrewDocument> {
    known(await findCrewMember(work, crewId), 'person', 'crewId');
    const person = await work.lock(CrewMemberEntity, { id: crewId });
    const type = usable(await select(work.db, CertificateTypeEntity, { id: typeId }).getOne(), 'type', 'typeId');
    const document = newDocument(person, type, work.caller);
    assertMayHandle(document, work.caller, 'typeId');
    const held = await lockDocuments(work, [person]);
    enter(document, printed, held);
    await settleDocuments(work, [person], held);
    return showDocument(work, document.id);
  }

  @Handles(crewDocuments.update)
  update({ id, version, ...printed }: Of<'update'>, work: UnitOfWork): Promise<CrewDocument> {
    return change(work, { id, version }, (document, held) => enter(document, printed, held));
  }

  @Handles(crewDocuments.withdraw)
  withdraw(input: Of<'withdraw'>, work: UnitOfWork): Promise<CrewDocument> {
    return change(work, input, (document, held) => {
      const { issuedOn } = document;
      const replaced = held.filter((other) => replaces(document, other) && other.replacedOn === issuedOn);
      if (issuedOn && issuedOn <= work.today) for (const other of replaced) other.voidedOn = issuedOn;
      return work.save(assign(document, { withdrawn: true, reason: input.reason }), 'withdrawn');
    });
  }

  /** An upgrade may find that a document was replaced. Saving it is what puts the calendar right. */
  @Scheduled({ name: 'settle-replaced-documents', every: { hours: 24 } })
  settleReplaced(call: Call): Promise<void> {
    const holders =
      'record.id IN (SELECT crew_id FROM crew_documents WHERE replaced_on IS NOT NULL AND NOT renewed AND NOT withdrawn)';
    return call.commit(['Crew'], async (work) =>
      settleDocuments(work, await work.lockAll(CrewMemberEntity, holders, {})),
    );
  }

  /** A row with the holder, type, flag and issue date of a known document updates it. */
  @Imports(crewDocumentImport)
  async import(batch: BatchOf<typeof crewDocumentImport>, work: UnitOfWork): Promise<ImportCounts> {
    const named = await work.lockAll(CrewMemberEntity, ...havingCode(batch.column('crewCode')));
    const people = named.filter((person) => reaches(work.caller, person.describe()));
    const crewCodes = new CodeIndex(people);
    const types = await CodeIndex.load(work, CertificateTypeEntity, batch.column('typeCode'));
    const held = await lockDocuments(work, people);

    const entered = await batch.accept(({ crewCode, typeCode, endorsesCode, ...printed }, number) => {
      const person = crewCodes.known(crewCode, 'person', 'crewCode');
      const type = types.known(typeCode, 'type', 'typeCode');
      const fresh = newDocument(person, type, work.caller);
      const { series, issuedOn } = assign(fresh, { flag: printed.flag, issuedOn: printed.issuedOn });
      assertMayHandle(fresh, work.caller, 'typeCode');
      batch.assertFirst(number, `${series} ${issuedOn ?? ''}`, 'issuedOn');

      const own = held.filter(({ crewId, withdrawn }) => crewId === person.id && !withdrawn);
      const document = own.find((each) => each.series === series && each.issuedOn === issuedOn) ?? fresh;
      if (document === fresh) usable(type, 'type', 'typeCode');
      try {
        enter(document, { ...printed, endorsesId: endorsedId(document, endorsesCode, own) }, held);
      } catch (error) {
        const isAboutEndorsed = error instanceof Problem && error.code === 'endorsed-certificate-required';
        throw isAboutEndorsed ? refused(error.code, error.message, 'endorsesCode') : error;
      }
      return document;
    });
    const created = entered.filter(({ version }) => version === 0).length;
    await settleDocuments(work, people, held);
    return { created, updated: entered.length - created };
  }
}

/** The one of that type that it endorses already, or else the last that was issued. */
function endorsedId(
  document: CrewDocumentEntity,
  code: string | undefined,
  own: CrewDocumentEntity[],
): string | undefined {
  if (!code) return undefined;
  const ofType = own
    .filter(({ typeCode }) => typeCode.toLowerCase() === code.toLowerCase())
    .sort((a, b) => (a.issuedOn ?? '').localeCompare(b.issuedOn ?? ''));
  const endorsed = ofType.find(({ id }) => id === document.endorsesId) ?? ofType.at(-1);
  if (endorsed) return endorsed.id;
  throw refused(
    'unknown-certificate',
    `${document.crewName} holds no ${code}. Put its row above this one.`,
    'endorsesCode',
  );
}

async function change(
  work: UnitOfWork,
  input: { id: string; version?: number },
  apply: (document: CrewDocumentEntity, held: CrewDocumentEntity[]) => unknown,
): Promise<CrewDocument> {
  const person = await work.lock(CrewMemberEntity, { id: (await work.get(CrewDocumentEntity, input.id)).crewId });
  const document = await work.lock(CrewDocumentEntity, input);
  assertMayHandle(document, work.caller);
  if (document.withdrawn) throw conflict('wrong-state', `${document.describe().label} is withdrawn. Add a new one.`);
  const held = [document, ...(await lockDocuments(work, [person])).filter(({ id }) => id !== document.id)];
  await apply(document, held);
  await settleDocuments(work, [person], held);
  return showDocument(work, document.id);
}
