import { Separator } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import {
  Callout,
  FieldRow,
  Form,
  FormButtons,
  LinkButton,
  SelectField,
  setSession,
  TextField,
  useOperationForm,
  useRead,
  Waiting,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { currencyOptions, timeZoneOptions } from '../../shared/masters/company-options';
import { NewPasswordField } from '../../shared/sign-in/credential-fields';
import { StandalonePage } from '../../shared/sign-in/standalone-page';

const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function SetUpPage(): ReactElement {
  const { data, problem } = useRead(auth.options, {});
  if (!data && !problem) return <Waiting label="Loading..." fullScreen />;
  if (!data?.isSetUp) return <SetUpForm />;
  return (
    <StandalonePage title="This link no longer works" summary="The company has been set up with it.">
      <LinkButton to="/auth">Sign in</LinkButton>
    </StandalonePage>
  );
}

function SetUpForm(): ReactElement {
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  const form = useOperationForm({
    operation: auth.setUp,
    values: {
      token,
      company: { name: '', baseCurrency: 'USD', timeZone: ownZone },
      administrator: { firstName: '', lastName: '', email: '', password: '' },
    },
    onDone: (session) => {
      setSession(session);
      return navigate('/dashboard', { replace: true });
    },
  });

  return (
    <StandalonePage title="Set up your company" summary="You will be its first administrator.">
      {token ? (
        <Form form={form} guarded={false}>
          <TextField name="company.name" label="Company name" autoComplete="organization" autoFocus />
          <SelectField
            name="company.baseCurrency"
            label="Base currency"
            hint="Stock is valued in it, so it can't be changed later."
            options={currencyOptions}
          />
          <SelectField
            name="company.timeZone"
            label="Time zone"
            hint="It decides which day a posting falls on."
            options={timeZoneOptions(ownZone)}
          />
          <Separator />
          <FieldRow>
            <TextField name="administrator.firstName" label="First name" autoComplete="given-name" />
            <TextField name="administrator.lastName" label="Last name" autoComplete="family-name" />
          </FieldRow>
          <TextField name="administrator.email" label="E-mail" type="email" autoComplete="username" />
          <NewPasswordField name="administrator.password" />
          <FormButtons submit="Create company" wide />
        </Form>
      ) : (
        <Callout status="warning">Open the whole link that Fairlead printed when it started.</Callout>
      )}
    </StandalonePage>
  );
}
