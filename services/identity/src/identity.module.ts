import { Module } from '@nestjs/common';
import { AboardDevicesModule } from './aboard-devices/aboard-devices.module';
import { ApiKeysModule } from './api-keys/api-keys.module';
import { CompanyModule } from './company/company.module';
import { CustomFieldsModule } from './custom-fields/custom-fields.module';
import { DelegationsModule } from './delegations/delegations.module';
import { DivisionsModule } from './divisions/divisions.module';
import { LinksModule } from './links/links.module';
import { MigrationsModule } from './migrations/migrations.module';
import { OwnAccountModule } from './own-account/own-account.module';
import { RatesModule } from './rates/rates.module';
import { RolesModule } from './roles/roles.module';
import { SessionsModule } from './sessions/sessions.module';
import { SignUpModule } from './sign-up/sign-up.module';
import { SingleSignOnModule } from './single-sign-on/single-sign-on.module';
import { TwoFactorModule } from './two-factor/two-factor.module';
import { UsersModule } from './users/users.module';

@Module({
  imports: [
    MigrationsModule,
    CompanyModule,
    SignUpModule,
    LinksModule,
    SessionsModule,
    SingleSignOnModule,
    OwnAccountModule,
    TwoFactorModule,
    UsersModule,
    RolesModule,
    ApiKeysModule,
    AboardDevicesModule,
    DelegationsModule,
    DivisionsModule,
    RatesModule,
    CustomFieldsModule,
  ],
})
export class IdentityModule {}
