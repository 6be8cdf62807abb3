import { type Output, roles } from '@fairlead/contracts';
import { Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { builtInRoles } from './built-in-roles';

@Controller()
export class RoleHandlers {
  @Handles(roles.list)
  list(): Output<typeof roles.list> {
    return { items: builtInRoles };
  }
}
