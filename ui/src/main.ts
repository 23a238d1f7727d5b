import { mount } from 'svelte';
import App from './App.svelte';
import Display from './display/Display.svelte';
import './look/index.css';

mount(location.hash === '#display' ? Display : App, { target: document.body });
