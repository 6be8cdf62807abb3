import { Button, Field, Input, Stack } from '@chakra-ui/react';
import { PIN_DIGITS } from '@fairlead/device';
import { Problem } from '@fairlead/rules';
import { asProblem, Callout } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';

interface PinFormProps {
  /** Asks for a new PIN, twice. */
  isNew?: boolean;
  submit: string;
  onSubmit: (pin: string) => Promise<unknown>;
}

function faultIn(pin: string, repeated: string): string | undefined {
  if (!new RegExp(`^\\d{${PIN_DIGITS},}$`).test(pin)) return `Choose at least ${PIN_DIGITS} digits.`;
  if (/^(\d)\1+$/.test(pin) || ['01234567890', '09876543210'].some((run) => run.includes(pin)))
    return 'That is too easy to guess. Choose another.';
  return pin === repeated ? undefined : 'The two are not the same. Type them again.';
}

/** A PIN never leaves the device, so this form sends no operation. */
export function PinForm({ isNew = false, submit, onSubmit }: PinFormProps): ReactElement {
  const [typed, setTyped] = useState({ pin: '', repeated: '' });
  const [fault, setFault] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);

  async function send(): Promise<void> {
    const found = isNew ? faultIn(typed.pin, typed.repeated) : undefined;
    setFault(found);
    if (found) return;
    setIsBusy(true);
    await onSubmit(typed.pin).catch((error: unknown) => {
      setFault(error instanceof Problem ? error.message : asProblem(error).detail);
      if (!isNew) setTyped({ pin: '', repeated: '' });
    });
    setIsBusy(false);
  }

  const field = (name: keyof typeof typed, label: string): ReactElement => (
    <Field.Root gap="1">
      <Field.Label>{label}</Field.Label>
      <Input
        type="password"
        inputMode="numeric"
        autoComplete="off"
        autoFocus={name === 'pin'}
        size="lg"
        value={typed[name]}
        onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
      />
    </Field.Root>
  );
  return (
    <Stack asChild gap="4">
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!isBusy) void send();
        }}
      >
        {field('pin', isNew ? 'New PIN' : 'PIN')}
        {isNew && field('repeated', 'The same again')}
        {fault && <Callout status="error">{fault}</Callout>}
        <Button type="submit" size="lg" loading={isBusy}>
          {submit}
        </Button>
      </form>
    </Stack>
  );
}
