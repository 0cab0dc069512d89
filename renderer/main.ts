import { mount } from "svelte";
import App from "./app/App.svelte";
import { connectHost } from "./app/startup.svelte";

await connectHost();
mount(App, { target: document.body });
