import '@fontsource-variable/inter';
import { Box, Flex, Grid, Heading, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import { LinkButton, useRead, useSession } from '@fairlead/web-kit';
import {
  Boxes,
  FileSpreadsheet,
  type LucideIcon,
  Plug,
  ReceiptText,
  ShieldCheck,
  Ship,
  Signature,
  Smartphone,
  Wrench,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Brand } from '../../shared/sign-in/brand';
import { ExampleOrder } from './example-order';

const abilities: { icon: LucideIcon; title: string; text: string }[] = [
  {
    icon: Wrench,
    title: 'Engine hours raise the work',
    text: 'Devices report over MQTT. Their hours bring a service due, and its work order reserves the parts.',
  },
  {
    icon: Signature,
    title: 'Orders go to the right people',
    text: 'A matrix by amount and division says who signs. Nobody approves their own order.',
  },
  {
    icon: Boxes,
    title: 'Stock adds up to the cent',
    text: 'Every receipt and issue is a movement at average cost, and a posted document never changes.',
  },
  {
    icon: Ship,
    title: 'Know who may sail',
    text: 'Certificates, manning, insurance and critical work give one answer for each vessel and day, with the reasons.',
  },
  {
    icon: ReceiptText,
    title: 'The daily log becomes the invoice',
    text: "Approved logs are priced at the contract's rates, and none is billed twice.",
  },
  {
    icon: Smartphone,
    title: 'Made for a slow link',
    text: 'Receive goods on a phone on the quay. What you typed stays on the device until it is sent.',
  },
  {
    icon: FileSpreadsheet,
    title: 'Start from your spreadsheets',
    text: 'Import vessels, crew, items and opening stock, and see each fault by row before anything is saved.',
  },
  {
    icon: ShieldCheck,
    title: 'Access that IT can sign off',
    text: 'Roles, divisions, two-factor sign-in and single sign-on, checked on the server.',
  },
  {
    icon: Plug,
    title: 'Open to your other systems',
    text: 'Whatever a page can do, a program can do through the documented API, with a key of its own.',
  },
];

export function LandingPage(): ReactElement {
  const session = useSession();
  const maySignUp = useRead(auth.options, {}).data?.signUp !== 'closed';

  return (
    <Stack maxW="72rem" minH="100dvh" mx="auto" px={{ base: '4', md: '8' }} gap="0">
      <title>Fairlead · Operations for vessels and heavy assets</title>
      <Flex as="header" h="16" align="center" justify="space-between" fontSize="lg">
        <Brand />
        <LinkButton variant="outline" to={session ? '/dashboard' : '/auth'}>
          {session ? 'Dashboard' : 'Sign in'}
        </LinkButton>
      </Flex>

      <Box as="main" flex="1">
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', lg: '5fr 6fr' }}
          gap={{ base: '8', lg: '14' }}
          py={{ base: '8', lg: '16' }}
          alignItems="center"
        >
          <Stack gap="5">
            <Heading as="h1" size={{ base: '3xl', md: '5xl' }} letterSpacing="tighter">
              From engine hours to the invoice
            </Heading>
            <Text fontSize="lg" color="fg.muted">
              Fairlead is the operations system for companies that run vessels and other heavy assets: purchasing,
              stock, maintenance, crew and compliance, jobs, billing and telemetry, for office and crew alike.
            </Text>
            <HStack wrap="wrap">
              <LinkButton size="lg" to="/dashboard">
                Open Fairlead
              </LinkButton>
              {!session && maySignUp && (
                <LinkButton size="lg" variant="outline" to="/auth?mode=sign-up">
                  Sign up
                </LinkButton>
              )}
            </HStack>
          </Stack>
          <ExampleOrder />
        </Grid>

        <Grid templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))" gap="10" py="12" borderTopWidth="1px">
          {abilities.map(({ icon: Icon, title, text }) => (
            <Stack key={title} gap="1.5">
              <Box color="sea.fg">
                <Icon size={20} />
              </Box>
              <Heading as="h2" size="md">
                {title}
              </Heading>
              <Text color="fg.muted">{text}</Text>
            </Stack>
          ))}
        </Grid>
      </Box>

      <Flex as="footer" py="6" gap="3" justify="space-between" wrap="wrap" color="fg.muted" borderTopWidth="1px">
        A fairlead guides a line to where it must go.
        <HStack gap="5">
          <Link href="/help">Help</Link>
          <Link href="/api/docs">API reference</Link>
        </HStack>
      </Flex>
    </Stack>
  );
}
