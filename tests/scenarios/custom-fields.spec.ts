import './custom-fields/set-up';
import './custom-fields/definitions';
import './custom-fields/values';
import './custom-fields/finding';
import './custom-fields/sheets';
