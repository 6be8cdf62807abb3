import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { CustomerSigningHandlers } from './customer-signing.handlers';
import { SigningLinkEntity, SignOffEntity } from './sign-off.entity';
import { SignOffHandlers } from './sign-offs.handlers';
import { SignOffs1790000000830 } from './sign-offs.migration';
import { SigningLinkHandlers } from './signing-links.handlers';

@Module({
  imports: [
    DatabaseModule.forFeature({ entities: [SignOffEntity, SigningLinkEntity], migrations: [SignOffs1790000000830] }),
  ],
  controllers: [SignOffHandlers, SigningLinkHandlers, CustomerSigningHandlers],
})
export class SignOffsModule {}
