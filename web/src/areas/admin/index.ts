export { apiKeysFeature } from './api-keys/api-keys.feature';
export { companyFeature } from './company/company.feature';
export { divisionsFeature } from './divisions/divisions.feature';
export { hubFeature } from './hub/hub.feature';
export { ratesFeature } from './rates/rates.feature';
export { rolesFeature } from './roles/roles.feature';
export { usersFeature } from './users/users.feature';
export { webhooksFeature } from './webhooks/webhooks.feature';
