import { Button, Center, HStack, Image, Stack, Text } from '@chakra-ui/react';
import { company, MAX_LOGO_BYTES } from '@fairlead/contracts';
import { Muted, notify, notifyOfFailure, notifyOfProblem, Panel, useRead, write } from '@fairlead/web-kit';
import { type ReactElement, useRef } from 'react';

const LIMIT = `A PNG or JPEG of up to ${MAX_LOGO_BYTES / 1000} kB.`;

function save(logo: string | null): void {
  write(company.update, { logo }).then(() => notify(logo ? 'Logo saved' : 'Logo removed'), notifyOfProblem);
}

function saveFile(file: File): void {
  if (file.size > MAX_LOGO_BYTES) {
    notifyOfFailure('This picture is too large', LIMIT);
    return;
  }
  const reader = new FileReader();
  reader.onload = (): void => save(reader.result as string);
  reader.readAsDataURL(file);
}

export function LogoPanel({ mayEdit }: { mayEdit: boolean }): ReactElement {
  const logo = useRead(company.logo, {}).data?.logo;
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Panel title="Logo">
      <Stack gap="3">
        <Center h="28" p="3" bg="bg.subtle" rounded="l2">
          {logo ? <Image src={logo} alt="The company's logo" maxH="full" fit="contain" /> : <Muted>No logo yet</Muted>}
        </Center>
        {mayEdit && (
          <>
            <Text color="fg.muted">{LIMIT}</Text>
            <HStack>
              <Button variant="outline" onClick={() => chooser.current?.click()}>
                Choose a picture
              </Button>
              {logo && (
                <Button variant="ghost" onClick={() => save(null)}>
                  Remove
                </Button>
              )}
            </HStack>
            <input
              ref={chooser}
              hidden
              type="file"
              accept="image/png,image/jpeg"
              onChange={({ target }) => {
                if (target.files?.[0]) saveFile(target.files[0]);
                target.value = '';
              }}
            />
          </>
        )}
      </Stack>
    </Panel>
  );
}
