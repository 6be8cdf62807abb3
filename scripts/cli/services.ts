import { assets } from '@fairlead/assets';
import { billing } from '@fairlead/billing';
import type { ServiceName } from '@fairlead/contracts';
import { identity } from '@fairlead/identity';
import { inventory } from '@fairlead/inventory';
import { marine } from '@fairlead/marine';
import { purchasing } from '@fairlead/purchasing';
import { records } from '@fairlead/records';
import type { ServiceDefinition } from '@fairlead/service-kit';
import { telemetry } from '@fairlead/telemetry';

export const services: Record<ServiceName, ServiceDefinition> = {
  identity,
  purchasing,
  inventory,
  assets,
  billing,
  marine,
  telemetry,
  records,
};
