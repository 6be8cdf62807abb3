import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CertificateEntity } from './certificate.entity';
import { CertificateHandlers } from './certificates.handlers';
import { CertificateQueries } from './certificates.queries';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CertificateEntity] })],
  controllers: [CertificateHandlers, CertificateQueries],
})
export class CertificatesModule {}
