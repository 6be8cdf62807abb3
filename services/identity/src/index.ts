import type { ServiceDefinition } from '@fairlead/service-kit';
import { IdentityModule } from './identity.module';

export { issueRescueLink } from './links/rescue';

export const identity: ServiceDefinition = { name: 'identity', module: IdentityModule };
