import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/choices.css';
import './ui/overlays.css';
import { render } from 'preact';
import { App } from './app/App';
import { startRouter } from './browser/router';
import { reloadIfOutdated } from './net/version';
import { watchDrops } from './ui/drop';
import { followTheme } from './ui/theme';

startRouter();
followTheme();
watchDrops();
// Any part of the page that will not load may be one that a newer server no longer has.
addEventListener('vite:preloadError', reloadIfOutdated);
render(<App />, document.getElementById('app')!);
