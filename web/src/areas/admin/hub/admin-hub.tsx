import { apiKeys, approvalRules, divisions, users } from '@fairlead/contracts';
import { CountFigure, HubFigures, LinkButton, Page, useMay, useProfile } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { AccessRequests } from '../../../shared/users/access-requests';
import { ServiceStates } from './service-states';

/** Who has access, and is everything running? */
export function AdminHub(): ReactElement {
  const { name, baseCurrency, timeZone } = useProfile().company;
  const may = useMay();
  return (
    <Page
      title="Admin"
      summary={`${name} keeps its books in ${baseCurrency}, on ${timeZone.replaceAll('_', ' ')} time.`}
      actions={
        may('company.write') && (
          <LinkButton variant="outline" to="/dashboard?set-up">
            Set-up checklist
          </LinkButton>
        )
      }
    >
      <HubFigures>
        {may('user.read') && (
          <CountFigure
            label="Users"
            hint="Who can sign in"
            to="/dashboard/admin/users"
            list={users.list}
            filters={{ active: true }}
          />
        )}
        {may('api-key.read') && (
          <CountFigure
            label="API keys"
            hint="Programs that can get in"
            to="/dashboard/admin/api-keys"
            list={apiKeys.list}
            filters={{ active: true }}
          />
        )}
        {may('division.read') && (
          <CountFigure
            label="Divisions"
            hint="What a user can be limited to"
            to="/dashboard/admin/divisions"
            list={divisions.list}
          />
        )}
        {may('approval-rule.read') && (
          <CountFigure
            label="Approval rules"
            hint="Who signs which orders"
            to="/dashboard/admin/approval-matrix"
            list={approvalRules.list}
          />
        )}
      </HubFigures>
      {may('user.read') && <AccessRequests />}
      {may('service.read') && <ServiceStates />}
    </Page>
  );
}
