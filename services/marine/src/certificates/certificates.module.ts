import { shipCertificateTypes } from '@fairlead/contracts';
import { DatabaseModule, masterHandlers } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { fleetWide } from '../rules/fleet-wide';
import { ShipCertificateImportHandlers } from './ship-certificate-import.handlers';
import { ShipCertificateEntity, ShipCertificateTypeEntity } from './ship-certificate.entity';
import { ShipCertificateHandlers } from './ship-certificates.handlers';
import { ShipCertificateQueries } from './ship-certificates.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [ShipCertificateTypeEntity, ShipCertificateEntity] })],
  controllers: [
    masterHandlers(shipCertificateTypes, ShipCertificateTypeEntity, fleetWide),
    ShipCertificateHandlers,
    ShipCertificateImportHandlers,
    ShipCertificateQueries,
  ],
})
export class CertificatesModule {}
