import './integrations/set-up';
import './integrations/updated-since';
import './integrations/examples';
import './integrations/company-export';
import './integrations/webhooks';
import './integrations/webhook-access';
import './integrations/webhook-failures';
