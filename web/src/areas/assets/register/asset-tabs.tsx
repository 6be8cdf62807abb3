import { HStack } from '@chakra-ui/react';
import type { Asset } from '@fairlead/contracts';
import { TabButton } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { SparesTab } from '../models/spares-panel';

/** `children` are its overview. */
export function AssetTabs({ asset, children }: { asset: Asset; children: ReactNode }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const showsSpares = search.get('tab') === 'spares';
  return (
    <>
      <HStack gap="0.5" role="group" aria-label="Tabs" mb="-2">
        <TabButton chosen={!showsSpares} onClick={() => setSearch({})}>
          Overview
        </TabButton>
        <TabButton chosen={showsSpares} onClick={() => setSearch({ tab: 'spares' })}>
          Spares
        </TabButton>
      </HStack>
      {showsSpares ? <SparesTab asset={asset} /> : children}
    </>
  );
}
