import { mount } from "svelte";
import App from "./shell/App.svelte";
import { connectHost } from "./shell/startup.svelte";

await connectHost();
mount(App, { target: document.body });
