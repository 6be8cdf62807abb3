import { ChakraProvider } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Provider } from 'react-redux';
import { store } from '../api/store';
import { Notices } from '../feedback/notices';
import { theme } from './theme';

export function KitProvider({ children }: { children: ReactNode }): ReactElement {
  return (
    <Provider store={store}>
      <ChakraProvider value={theme}>
        {children}
        <Notices />
      </ChakraProvider>
    </Provider>
  );
}
