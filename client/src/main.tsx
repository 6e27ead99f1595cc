import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/choices.css';
import './ui/styles/overlays.css';
import { render } from 'preact';
import { App } from './app/App';
import { startRouter } from './browser/router';
import { followTheme } from './browser/theme';
import { reloadIfOutdated } from './net/version';
import { watchDrops } from './ui/drop';

startRouter();
followTheme();
watchDrops();
// Any part of the page that will not load may be one that a newer server no longer has.
addEventListener('vite:preloadError', reloadIfOutdated);
render(<App />, document.getElementById('app')!);
