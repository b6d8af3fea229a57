// For the site, `index.html` names these.

import '../styles/base.css';
import '../styles/controls.css';
import '../styles/pages.css';
