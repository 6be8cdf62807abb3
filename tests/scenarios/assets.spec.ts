// The stories share one product, which their set-up starts.
import './assets/register';
import './assets/meters';
import './assets/imports';
import './assets/cover';
