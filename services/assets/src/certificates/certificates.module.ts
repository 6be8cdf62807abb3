import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CertificateEntity } from './certificate.entity';
import { CertificateHandlers } from './certificates.handlers';
import { CertificateQueries } from './certificates.queries';
import { ConditionsOfClassJob } from './conditions-of-class.job';
import { ConditionsOfClass1790000000800 } from './conditions-of-class.migration';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CertificateEntity], migrations: [ConditionsOfClass1790000000800] })],
  controllers: [CertificateHandlers, CertificateQueries, ConditionsOfClassJob],
})
export class CertificatesModule {}
