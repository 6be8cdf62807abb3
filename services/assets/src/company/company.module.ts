import { divisionNames, type Feed, Numbering } from '@fairlead/contracts';
import { CopiedNameEntity, DatabaseModule, replicate } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { z } from 'zod';
import { CopiedCompanyEntity } from './copied-company.entity';

const companySettings = {
  source: 'identity',
  recordTypes: ['company'],
  state: z.object({ version: z.int(), baseCurrency: z.string(), timeZone: z.string(), numbering: Numbering }),
} satisfies Feed;

@Module({
  imports: [DatabaseModule.forFeature({ entities: [CopiedCompanyEntity] })],
  controllers: [
    replicate(companySettings, {
      name: 'company-settings',
      into: CopiedCompanyEntity,
      map: (settings) => ({ one: true as const, version: settings.version, settings }),
      touches: [],
    }),
    replicate(divisionNames, { name: 'division-names', into: CopiedNameEntity, touches: ['Site', 'Asset'] }),
  ],
})
export class CompanyModule {}
