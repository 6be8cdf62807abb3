import type { ServiceDefinition } from '@fairlead/service-kit';
import { IdentityModule } from './identity.module';

export { issueRescueLink } from './links/rescue';

export const identity: ServiceDefinition = {
  name: 'identity',
  module: IdentityModule,
  workingTables: [
    'api_key_uses',
    'device_contacts',
    'known_addresses',
    'links',
    'mail_requests',
    'refresh_tokens',
    'second_factors',
    'sessions',
    'sign_in_attempts',
  ],
};
