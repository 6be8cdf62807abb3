import { type Feature, route } from '../../shared/routing/feature';

/** Its paths are outside /dashboard, since its visitors are not signed in. */
export const signInFeature: Feature = {
  help: 'signing-in',
  routes: [
    route('auth/confirm', () => import('./confirm-page'), 'ConfirmPage'),
    route('auth/invitation', () => import('./reset-password-page'), 'ResetPasswordPage'),
    route(
      'reset-password',
      () => import('./reset-password-page'),
      'ResetPasswordPage',
      'signing-in#reset-a-forgotten-password',
    ),
    route('setup', () => import('./set-up-page'), 'SetUpPage', 'getting-started#set-up-a-new-company'),
    route('vendor/quote', () => import('../links/vendor-quote-page'), 'VendorQuotePage', 'quotes#answer-as-a-vendor'),
    route('vendor/order', () => import('../links/vendor-order-page'), 'VendorOrderPage', 'quotes#answer-as-a-vendor'),
    route('customer/sign', () => import('../links/signing-page'), 'SigningPage', 'proof#sign-through-a-link'),
    route('customer/vessel', () => import('../links/vetting-page'), 'VettingPage', 'vetting'),
  ],
};
