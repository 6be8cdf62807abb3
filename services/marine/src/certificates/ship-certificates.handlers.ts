import {
  CONDITION_OF_CLASS,
  type ActionOf,
  type Input,
  type ShipCertificate,
  shipCertificates,
  type ShipCertificateType,
  shipCertificateTypeImport,
  shipCertificateTypes,
} from '@fairlead/contracts';
import {
  assertMayDrop,
  assign,
  type BatchOf,
  type Call,
  conflict,
  Handles,
  type ImportCounts,
  importMasters,
  Imports,
  known,
  personOf,
  refused,
  saveMaster,
  Scheduled,
  select,
  showMaster,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { limitsOf } from '../rules/marine-rules.entity';
import { assertMaySetRules } from '../rules/fleet-wide';
import { findVessel } from '../vessels/vessel.entity';
import { addSurvey, CertificateFile } from './series';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from './ship-certificate.entity';
import { showCertificate } from './ship-certificates.queries';

type Of<Verb extends keyof typeof shipCertificates> = Input<(typeof shipCertificates)[Verb]>;
type TypeUpdate = Input<typeof shipCertificateTypes.update>;

@Controller()
export class ShipCertificateHandlers {
  @Handles(shipCertificates.create)
  async create({ vesselId, typeId, place, ...printed }: Of<'create'>, work: UnitOfWork): Promise<ShipCertificate> {
    const vessel = known(await findVessel(work, vesselId), 'vessel', 'vesselId');
    const type = usable(await select(work.db, ShipCertificateTypeEntity, { id: typeId }).getOne(), 'type', 'typeId');
    const file = await CertificateFile.lock(work, [vesselId]);
    const certificate = new ShipCertificateEntity().of(vessel).ofType(type);
    file.enter(assign(certificate, { place, owner: personOf(work.caller), laidUp: !vessel.active }), type, printed);
    await file.save();
    return showCertificate(certificate, work, await limitsOf(work));
  }

  @Handles(shipCertificates.update)
  update({ id, version, place, ...printed }: Of<'update'>, work: UnitOfWork): Promise<ShipCertificate> {
    return change(work, { id, version }, undefined, async (certificate, file) => {
      const type = await select(work.db, ShipCertificateTypeEntity, { id: certificate.typeId }).getOneOrFail();
      file.enter(assign(certificate, { place }), type, printed);
    });
  }

  @Handles(shipCertificates.renew)
  async renew({ id, version, ...printed }: Of<'renew'>, work: UnitOfWork): Promise<ShipCertificate> {
    const { certificate } = await lockCertificate(work, { id, version });
    const { vesselId, typeId, place, authority, issuedOn, title } = certificate;
    if (certificate.renewedById) throw conflict('wrong-state', `${title} has been renewed. Renew its successor.`);
    if (printed.issuedOn < issuedOn) throw refused('not-later', `Give ${issuedOn} or a later date.`, 'issuedOn');
    return this.create({ authority, ...printed, vesselId, typeId, place }, work);
  }

  @Handles(shipCertificates.recordSurvey)
  recordSurvey(input: Of<'recordSurvey'>, work: UnitOfWork): Promise<ShipCertificate> {
    const survey = { kind: input.kind, date: work.dateUpToToday(input.date), surveyor: input.surveyor ?? null };
    return change(work, input, 'surveyed', (certificate) => addSurvey(certificate, survey, 'date'));
  }

  @Handles(shipCertificates.removeSurvey)
  removeSurvey(input: Of<'removeSurvey'>, work: UnitOfWork): Promise<ShipCertificate> {
    return change(work, input, undefined, (certificate) => {
      certificate.surveys = certificate.surveys.filter(({ id }) => id !== input.surveyId);
    });
  }

  @Handles(shipCertificates.withdraw)
  withdraw(input: Of<'withdraw'>, work: UnitOfWork): Promise<ShipCertificate> {
    return change(work, input, undefined, (certificate, file) => file.withdraw(certificate, input.reason));
  }

  @Handles(shipCertificates.drop)
  async drop(input: Of<'drop'>, work: UnitOfWork): Promise<ShipCertificate> {
    const file = await CertificateFile.lock(work, [(await work.get(ShipCertificateEntity, input.id)).vesselId]);
    const certificate = await work.lock(ShipCertificateEntity, input);
    const { id, series, title } = certificate;
    assertMayDrop(certificate, title, work.caller);
    const dropped = file.all
      .filter((each) => each.series === series)
      .map((each) => assign(each, { stillNeeded: false }));
    await work.saveAll(dropped, 'dropped', 'override');
    return showCertificate(await work.get(ShipCertificateEntity, id), work, await limitsOf(work));
  }

  /** An upgrade may correct the windows of a type that the product ships. */
  @Scheduled({ name: 'follow-certificate-types', every: { hours: 24 } })
  followTypes(call: Call): Promise<void> {
    return call.commit(['ShipCertificate'], async (work) => {
      for (const type of await select(work.db, ShipCertificateTypeEntity).getMany()) await followType(work, type);
    });
  }

  @Handles(shipCertificateTypes.create)
  createType(draft: Input<typeof shipCertificateTypes.create>, work: UnitOfWork): Promise<ShipCertificateType> {
    return saveType(work, assign(new ShipCertificateTypeEntity(), draft));
  }

  @Handles(shipCertificateTypes.update)
  async updateType({ id, version, ...changes }: TypeUpdate, work: UnitOfWork): Promise<ShipCertificateType> {
    return saveType(work, assign(await work.lock(ShipCertificateTypeEntity, { id, version }), changes));
  }

  @Imports(shipCertificateTypeImport)
  importTypes(batch: BatchOf<typeof shipCertificateTypeImport>, work: UnitOfWork): Promise<ImportCounts> {
    return importMasters(batch, work, ShipCertificateTypeEntity, (type, row) =>
      saveType(work, assign(type, { ...row, code: type.code })),
    );
  }
}

async function saveType(work: UnitOfWork, type: ShipCertificateTypeEntity): Promise<ShipCertificateType> {
  assertMaySetRules(work.caller);
  if (type.active && CONDITION_OF_CLASS.test(type.name)) {
    const detail =
      'As certificates, each condition of class would clear the one before. Raise each as a non-conformity from class.';
    throw refused('condition-of-class', detail, 'name');
  }
  await saveMaster(work, type);
  await followType(work, type);
  return showMaster(type, work.caller, 'marine-rule.write');
}

async function followType(work: UnitOfWork, type: ShipCertificateTypeEntity): Promise<void> {
  const behind = 'record.type_id = :id AND record.renewed_by_id IS NULL';
  const current = await work.lockAll(ShipCertificateEntity, behind, { id: type.id });
  await work.saveAll(current.map((certificate) => certificate.ofType(type)));
}

async function lockCertificate(
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<{ certificate: ShipCertificateEntity; file: CertificateFile }> {
  const file = await CertificateFile.lock(work, [(await work.get(ShipCertificateEntity, input.id)).vesselId]);
  const certificate = await work.lock(ShipCertificateEntity, input);
  if (certificate.withdrawn) throw conflict('wrong-state', `${certificate.title} is withdrawn. Add a new one.`);
  file.all[file.all.findIndex(({ id }) => id === certificate.id)] = certificate;
  return { certificate, file };
}

async function change(
  work: UnitOfWork,
  input: { id: string; version?: number },
  action: ActionOf<'ship-certificate'> | undefined,
  apply: (certificate: ShipCertificateEntity, file: CertificateFile) => unknown,
): Promise<ShipCertificate> {
  const { certificate, file } = await lockCertificate(work, input);
  await apply(certificate, file);
  await file.save(action);
  return showCertificate(certificate, work, await limitsOf(work));
}
