import { divisions } from '@fairlead/contracts';
import { masterHandlers, type ServiceDefinition } from '@fairlead/service-kit';
import { CompanyEntity } from './company/company.entity';
import { SetUpHandlers } from './company/set-up.handlers';
import { DivisionEntity } from './divisions/division.entity';
import { DivisionHandlers, ownDivisions } from './divisions/divisions.handlers';
import { Identity1790000000001 } from './migrations/1790000000001-identity';
import { RoleHandlers } from './roles/roles.handlers';
import { CallerQueries } from './sessions/caller.queries';
import { RefreshTokenEntity, SessionEntity } from './sessions/session.entity';
import { SessionHandlers } from './sessions/sessions.handlers';
import { Tokens } from './sessions/tokens';
import { UserEntity } from './users/user.entity';
import { UserHandlers } from './users/users.handlers';
import { UserQueries } from './users/users.queries';

export const identity: ServiceDefinition = {
  name: 'identity',
  entities: [CompanyEntity, DivisionEntity, UserEntity, SessionEntity, RefreshTokenEntity],
  migrations: [Identity1790000000001],
  controllers: [
    SetUpHandlers,
    SessionHandlers,
    CallerQueries,
    UserHandlers,
    UserQueries,
    RoleHandlers,
    DivisionHandlers,
    masterHandlers(divisions, DivisionEntity, { visible: ownDivisions }),
  ],
  providers: [Tokens],
};
