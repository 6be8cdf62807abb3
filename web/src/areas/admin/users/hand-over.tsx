import { Text } from '@chakra-ui/react';
import { type ApiKey, apiKeys, type Operation, type Output, users } from '@fairlead/contracts';
import {
  AwaitsSecret,
  Form,
  FormButtons,
  PickerField,
  type PickerSource,
  ShownOnce,
  useOperationForm,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';

const activeUsers: PickerSource<typeof users.list> = {
  list: users.list,
  filters: { active: true },
  toChoice: ({ id, name, email }) => ({ id, label: name, detail: email }),
};

interface HandOverProps<Op extends Operation> {
  operation: Op;
  /** The input that names what is handed over. */
  what: Record<string, string>;
  consequence: string;
  children?: ReactNode;
  onDone: (output: Output<Op>) => void;
}

export function HandOverForm<Op extends Operation>(props: HandOverProps<Op>): ReactElement {
  const { operation, what, consequence, onDone, children } = props;
  const form = useOperationForm({ operation, values: { ...what, userId: null }, onDone });
  return (
    <Form form={form} guarded={false}>
      <Text color="fg.muted">{consequence}</Text>
      <PickerField name="userId" label="Hand over to" source={activeUsers} />
      {children}
      <FormButtons submit="Hand over" />
    </Form>
  );
}

export function HandOverKey({ apiKey, onDone }: { apiKey: ApiKey; onDone: () => void }): ReactElement {
  const [secret, setSecret] = useState<string>();
  if (secret) {
    const advice = `Give this to the program that uses ${apiKey.name}. The old key no longer works.`;
    return <ShownOnce secret={secret} advice={advice} onDone={onDone} />;
  }
  return (
    <HandOverForm
      operation={apiKeys.handOver}
      what={{ id: apiKey.id }}
      consequence={`${apiKey.keeper.name} may know this key, so it gets a new secret. The program that uses it is shut out until it has that.`}
      onDone={({ key }) => setSecret(key)}
    >
      <AwaitsSecret />
    </HandOverForm>
  );
}
