import { shipCertificateImport, type SurveyKind } from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  CodeIndex,
  type ImportCounts,
  Imports,
  personOf,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { vesselsInReach } from '../vessels/vessel.entity';
import { addSurvey, CertificateFile } from './series';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from './ship-certificate.entity';

@Controller()
export class ShipCertificateImportHandlers {
  /** A row with the vessel, type, place and issue date of a known certificate updates it. */
  @Imports(shipCertificateImport)
  async import(batch: BatchOf<typeof shipCertificateImport>, work: UnitOfWork): Promise<ImportCounts> {
    const vessels = new CodeIndex(await vesselsInReach(work).getMany());
    const types = await CodeIndex.load(work, ShipCertificateTypeEntity, batch.column('typeCode'));
    const vesselIds = batch.column('vesselCode').flatMap((code) => vessels.get(code)?.id ?? []);
    const file = await CertificateFile.lock(work, [...new Set(vesselIds)]);
    const entered = new Set<ShipCertificateEntity>();

    await batch.accept((row, number) => {
      const { vesselCode, typeCode, place, annualSurveys, intermediateSurvey, ...printed } = row;
      const vessel = vessels.known(vesselCode, 'vessel', 'vesselCode');
      const type = types.known(typeCode, 'type', 'typeCode');
      const fresh = new ShipCertificateEntity().of(vessel).ofType(type);
      assign(fresh, { place, owner: personOf(work.caller), laidUp: !vessel.active });
      batch.assertFirst(number, `${fresh.series} ${row.issuedOn}`, 'issuedOn');

      const certificate = file.seriesOf(fresh).find(({ issuedOn }) => issuedOn === row.issuedOn) ?? fresh;
      if (certificate === fresh) usable(type, 'type', 'typeCode');
      const record = (kind: SurveyKind, date: string, field: string): void => {
        if (date > work.today) throw refused('future-date', `${date} is in the future.`, field);
        addSurvey(certificate, { kind, date, surveyor: null }, field);
      };
      file.enter(certificate, type, printed);
      annualSurveys?.forEach((date) => record('annual', date, 'annualSurveys'));
      if (intermediateSurvey) record('intermediate', intermediateSurvey, 'intermediateSurvey');
      entered.add(certificate);
    });

    const created = [...entered].filter(({ version }) => version === 0).length;
    await file.save();
    return { created, updated: entered.size - created };
  }
}
