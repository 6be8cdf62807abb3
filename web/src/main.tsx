import './configure-zod';
import { KitProvider, restoreColourMode } from '@fairlead/web-kit';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { router } from './app/router';

restoreColourMode();

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <KitProvider>
      <RouterProvider router={router} />
    </KitProvider>
  </StrictMode>,
);
