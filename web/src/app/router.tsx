import { Waiting } from '@fairlead/web-kit';
import { createBrowserRouter } from 'react-router';
import { route, routesOf } from '../shared/routing/feature';
import { features } from './features';
import { BrokenPage, NotFoundPage } from './shell/problem-pages';
import { AuthPage } from './sign-in/auth-page';
import { signInFeature } from './sign-in/sign-in.feature';
import { SingleSignOnPage } from './sign-in/single-sign-on';

const signInHelp = { help: signInFeature.help };

export const router = createBrowserRouter([
  {
    hydrateFallbackElement: <Waiting label="Loading..." fullScreen />,
    ErrorBoundary: BrokenPage,
    children: [
      route('', () => import('./landing/landing-page'), 'LandingPage'),
      // These come with the app, since sign-in is the first page that most people open.
      { path: 'auth', Component: AuthPage, handle: signInHelp },
      { path: 'auth/sso', Component: SingleSignOnPage, handle: signInHelp },
      ...routesOf(signInFeature),
      { ...route('dashboard', () => import('./shell/shell'), 'Shell'), children: features.flatMap(routesOf) },
      {
        path: 'help/:page?',
        lazy: async () => {
          const { HelpPage, loadGuidePage } = await import('./help/help-page');
          return { Component: HelpPage, loader: loadGuidePage };
        },
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
]);
