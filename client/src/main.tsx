import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/choices.css';
import './ui/overlays.css';
import { render } from 'preact';
import { App } from './app/App';
import { startRouter } from './app/router';
import { watchDrops } from './editor/drop';
import { followTheme } from './ui/theme';

startRouter();
followTheme();
watchDrops();
render(<App />, document.getElementById('app')!);
